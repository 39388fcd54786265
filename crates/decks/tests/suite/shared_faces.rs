//! Decks whose pairs share faces: what a game of them holds, and how large it can be.

use std::collections::BTreeSet;

use decks::{PairKey, read_deck};
use model::memory::{Deck, FirstCard, MemoryBoard, MemoryGame, Pair};
use model::{SetupError, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SYNONYMS: &str = include_str!("../decks/synonyms.csv");
/// The second pair shares a face with each of the others.
const CHAIN: &str = "big,groß\nlarge,groß\nlarge,weit";

fn deck(text: &str) -> Deck {
    read_deck(text.as_bytes(), &Default::default()).unwrap().deck
}

fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

/// The cards do not tell a front from a back.
fn unordered(pair: &Pair) -> PairKey {
    let [front, back] = pair.clone();
    PairKey::of(pair).min(PairKey::of(&[back, front]))
}

fn key(front: &str, back: &str) -> PairKey {
    unordered(&[front.into(), back.into()])
}

/// The pairs on the board that `seed` deals.
fn dealt(deck: &Deck, size: Size, seed: u64) -> Result<Vec<PairKey>, SetupError> {
    let game = MemoryGame::new(MemoryBoard::new(size)?, FirstCard::Shown);
    let mut game = game.with_deck(deck.clone(), seed)?;
    while let Some(hint) = game.hint() {
        game.pick(hint.card()).unwrap();
    }
    let table = game.table();
    let labels: Vec<_> = size.positions().filter_map(|at| table.label(at)).collect();
    // A board that is not shuffled has each card's partner half the board further on.
    let (first_half, second_half) = labels.split_at(labels.len() / 2);
    Ok(first_half.iter().zip(second_half).map(|(a, b)| key(a, b)).collect())
}

fn share_no_face(pairs: &[PairKey]) -> bool {
    let clashes =
        |index: usize| pairs[..index].iter().any(|other| other.shares_a_face(&pairs[index]));
    !(0..pairs.len()).any(clashes)
}

fn keys(pairs: impl IntoIterator<Item = Pair>) -> Vec<PairKey> {
    pairs.into_iter().map(|pair| unordered(&pair)).collect()
}

/// The most of `pairs` that share no face, by trying every choice.
fn most_together(pairs: &[PairKey]) -> usize {
    let Some((first, rest)) = pairs.split_first() else { return 0 };
    most_together(rest).max(most_with(first, rest))
}

fn most_with(pair: &PairKey, others: &[PairKey]) -> usize {
    let fitting: Vec<_> =
        others.iter().filter(|other| !other.shares_a_face(pair)).cloned().collect();
    1 + most_together(&fitting)
}

#[test]
fn every_pair_comes_up_on_the_default_board_and_never_with_one_that_shares_a_face() {
    for (text, board) in [(SYNONYMS, size(2, 4)), (CHAIN, size(1, 2)), ("a\na,b\nc,d", size(2, 2))]
    {
        let deck = deck(text);
        assert_eq!(deck.default_board(), board);
        let mut seen = BTreeSet::new();
        for seed in 0..40 {
            let pairs = dealt(&deck, board, seed).unwrap();
            assert!(share_no_face(&pairs), "{pairs:?}");
            seen.extend(pairs);
        }
        assert_eq!(seen, BTreeSet::from_iter(keys(deck.iter())));
    }
}

#[test]
fn every_seed_fills_a_board_that_can_be_filled() {
    for seed in 0..40 {
        let pairs = BTreeSet::from_iter(dealt(&deck(CHAIN), size(2, 2), seed).unwrap());
        assert_eq!(pairs, BTreeSet::from([key("big", "groß"), key("large", "weit")]));
    }
}

#[test]
fn a_board_that_shared_faces_cannot_fill_is_an_error_that_says_so() {
    assert_eq!(
        dealt(&deck(SYNONYMS), size(2, 5), 1).unwrap_err().to_string(),
        "too many pairs share a face: 2x5 needs 5 that share none, and the deck has 4; \
         its largest board is 2x4"
    );
    assert_eq!(
        dealt(&deck(SYNONYMS), size(4, 4), 1).unwrap_err().to_string(),
        "too few pairs: 4x4 needs 8, and the deck has 5; its largest board is 2x4"
    );
}

#[test]
fn a_few_answers_to_many_questions_are_all_dealt() {
    let quiz: String = (0..3000).map(|number| format!("q{number},a{}\n", number % 3)).collect();
    // The first two questions have other answers too, which only an exchange may find room for.
    let deck = deck(&format!("{quiz}q0,b\nq1,c\n"));
    assert_eq!(deck.largest_board(50), Some(size(2, 5)));
    for seed in 0..10 {
        assert!(share_no_face(&dealt(&deck, size(2, 5), seed).unwrap()));
    }
}

#[test]
fn faces_that_differ_only_in_normalisation_are_the_same_and_keep_their_spelling() {
    let deck = deck("summer,e\u{301}te\u{301}\nsummer,\u{e9}t\u{e9}\nbeen,\u{e9}t\u{e9}");
    assert_eq!(deck.pairs(), 2);
    assert_eq!(deck.largest_board(8), Some(size(1, 2)));
    assert_eq!(deck.iter().next().unwrap(), ["summer", "e\u{301}te\u{301}"]);
    assert_eq!(key("summer", "e\u{301}te\u{301}"), key("\u{e9}t\u{e9}", "summer"));
    // Two accents on one letter, in either order.
    assert_eq!(key("a", "e\u{302}\u{323}"), key("a", "\u{1ec7}"));
    assert_ne!(key("summer", "ete"), key("summer", "\u{e9}t\u{e9}"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn choices_and_boards_agree_with_brute_force(
        rows in prop::collection::vec((0..12, 0..12), 1..20),
    ) {
        let text: String = rows.iter().map(|(front, back)| format!("w{front},w{back}\n")).collect();
        let deck = deck(&text);
        let all = keys(deck.iter());
        let most = most_together(&all);
        for count in 1..=most + 1 {
            let indices = deck.choose(0..deck.pairs(), count);
            let chosen: Vec<_> = indices.iter().map(|&index| all[index].clone()).collect();
            prop_assert_eq!(chosen.len(), count.min(most));
            prop_assert!(share_no_face(&chosen));
        }
        let room_for_each = all.iter().map(|pair| most_with(pair, &all)).min().unwrap();
        prop_assert_eq!(deck.default_board().cells() / 2, room_for_each.min(8));
    }
}

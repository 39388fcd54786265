//! The built-in decks, and what a seed deals from a deck.

use std::collections::BTreeSet;

use model::memory::{Deck, DeckKind, FirstCard, MemoryBoard, MemoryGame, Table};
use model::{Position, SetupError, Size};

/// The pairs `q0,a0`, `q1,a1` and so on.
fn numbered_deck(pairs: usize) -> Deck {
    Deck::own((0..pairs).map(|number| [format!("q{number}"), format!("a{number}")]).collect())
}

fn finished(mut game: MemoryGame) -> Table {
    while let Some(hint) = game.hint() {
        game.pick(hint.card()).unwrap();
    }
    game.table()
}

/// The two labels of each value.
fn pairs(table: &Table) -> Vec<Vec<&str>> {
    let labels = |&value| {
        let cards = table.size().positions().filter(|&at| table.face(at) == Some(value));
        cards.filter_map(|at| table.label(at)).collect()
    };
    table.deck().iter().map(labels).collect()
}

fn dealt(deck: Deck, rows: usize, cols: usize, seed: u64) -> Result<Table, SetupError> {
    let board = MemoryBoard::new(Size::new(rows, cols)?)?;
    let game = MemoryGame::new(board, FirstCard::Shown).with_deck(deck, seed)?;
    Ok(finished(game.reshuffled(seed)))
}

/// What the two labels of a built-in pair have in common.
fn meaning(label: &str) -> String {
    match label.split_once('+') {
        Some((a, b)) => (a.parse::<u8>().unwrap() + b.parse::<u8>().unwrap()).to_string(),
        None => label.to_lowercase(),
    }
}

#[test]
fn the_built_in_decks_fill_every_board_or_name_their_largest() {
    for (seed, (rows, cols)) in (0..).zip([(1, 2), (4, 4), (5, 10), (10, 10)]) {
        for &kind in DeckKind::BUILT_IN {
            let table = match dealt(Deck::built_in(kind), rows, cols, seed) {
                Ok(table) => table,
                Err(error) => {
                    let largest = match kind {
                        DeckKind::Letters => "5x10",
                        DeckKind::Shapes => "6x8",
                        _ => panic!("{kind}: {error}"),
                    };
                    assert!(error.to_string().ends_with(&format!("largest board is {largest}")));
                    continue;
                }
            };
            let faces_differ = matches!(kind, DeckKind::Letters | DeckKind::Sums);
            let mut meanings = BTreeSet::new();
            for pair in pairs(&table) {
                assert_eq!(meaning(pair[0]), meaning(pair[1]));
                assert_eq!(pair[0] != pair[1], faces_differ);
                meanings.insert(meaning(pair[0]));
            }
            assert_eq!(meanings.len(), rows * cols / 2);
        }
    }
}

#[test]
fn a_seed_always_deals_the_same_faces() {
    let faces = |&kind| format!("{:?}\n", pairs(&dealt(Deck::built_in(kind), 2, 4, 7).unwrap()));
    insta::assert_snapshot!(DeckKind::BUILT_IN.iter().map(faces).collect::<String>());
}

#[test]
fn a_seed_always_deals_the_same_pairs_of_an_own_deck() {
    let table = dealt(numbered_deck(500), 2, 4, 7).unwrap();
    let numbers: Vec<_> = pairs(&table).iter().map(|pair| &pair[0][1..]).collect();
    assert_eq!(numbers, ["357", "400", "470", "143"]);
}

#[test]
fn a_large_deck_is_sampled_and_the_misses_are_listed_only_at_the_end() {
    let game = MemoryGame::new(MemoryBoard::default(), FirstCard::Shown);
    let mut game = game.with_deck(numbered_deck(500), 1).unwrap();
    assert_ne!(game.table().all_labels(), game.reshuffled(2).table().all_labels());
    // The first turn shows the partner of the card that the next three begin with.
    game.pick(Position::new(2, 0)).unwrap();
    game.pick(Position::new(2, 1)).unwrap();
    for col in [0, 1, 0, 2, 0, 3] {
        game.pick(Position::new(0, col)).unwrap();
    }
    let first = Position::new(0, 0);
    let label = game.table().label(first).unwrap().to_string();
    game.turn_back();
    assert!(game.table().most_missed().is_empty());
    assert_eq!(game.table().label(first), None);
    let table = finished(game);
    let [(pair, misses)] = table.most_missed() else { panic!("{:?}", table.most_missed()) };
    assert!(pair.contains(&label));
    assert_eq!(*misses, 3);
}

#[test]
fn only_a_known_first_card_whose_partner_was_seen_is_missed() {
    // 1 2 3
    // 1 2 3
    let misses = |first_card, cards: &[(usize, usize)]| -> usize {
        let board = MemoryBoard::new(Size::new(2, 3).unwrap()).unwrap();
        let mut game = MemoryGame::new(board, first_card).with_deck(numbered_deck(3), 1).unwrap();
        for &(row, col) in cards {
            game.pick(Position::typed(row, col)).unwrap();
        }
        finished(game).most_missed().iter().map(|(_, misses)| misses).sum()
    };
    let partner_unseen = [(1, 1), (1, 2), (1, 1), (1, 3)];
    assert_eq!(misses(FirstCard::Shown, &partner_unseen), 0);
    let as_second_card = [(1, 1), (1, 2), (1, 3), (2, 1)];
    assert_eq!(misses(FirstCard::Shown, &as_second_card), 0);
    let new_first_card = [(1, 1), (1, 2), (2, 1), (1, 3)];
    assert_eq!(misses(FirstCard::Shown, &new_first_card), 1);
    assert_eq!(misses(FirstCard::Hidden, &new_first_card), 0);
    let both_seen = [(1, 1), (1, 2), (2, 1), (1, 3), (1, 1), (2, 2)];
    assert_eq!(misses(FirstCard::Hidden, &both_seen), 1);
}

//! The memory game's rules, hints and statistics.

use model::memory::{
    Card, FirstCard, MemoryBoard, MemoryGame, MemoryHint, Pick, PickRefusal, perfect_turns,
};
use model::{Position, SetupError, Size};

/// One row: `1 2 3 1 2 3`.
fn row_of_six(first_card: FirstCard, picks: &[usize]) -> MemoryGame {
    let mut game = MemoryGame::new(MemoryBoard::new(Size::new(1, 6).unwrap()).unwrap(), first_card);
    for &col in picks {
        game.pick(card(col)).unwrap();
    }
    game
}

fn card(col: usize) -> Position {
    Position::new(0, col)
}

fn faces(game: &MemoryGame) -> String {
    let table = game.table();
    table
        .size()
        .positions()
        .map(|at| table.face(at).map_or("*".into(), |value| value.to_string()))
        .collect()
}

#[test]
fn a_card_turns_and_matches_by_value() {
    let mut card = Card::new(3);
    card.turn_up();
    card.turn_up();
    assert!(card.is_up() && card.matches(Card::new(3)) && !card.matches(Card::new(4)));
    card.turn_down();
    assert_eq!(card, Card::new(3));
}

#[test]
fn a_new_board_holds_each_value_twice_in_order() {
    let board = MemoryBoard::default();
    let values: Vec<_> =
        board.size().positions().map(|at| board.card(at).unwrap().value()).collect();
    assert_eq!(values, [1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8]);
    assert!(!board.matches(card(0), card(0)));
}

#[test]
fn boards_that_cannot_be_played_are_refused() {
    let size = |rows, cols| Size::new(rows, cols).unwrap();
    assert_eq!(MemoryBoard::new(size(3, 3)), Err(SetupError::OddCards(size(3, 3))));
    assert_eq!(MemoryBoard::new(size(2, 11)), Err(SetupError::Size(10)));
    assert_eq!(MemoryBoard::with_values(size(1, 2), &[1]), Err(SetupError::Cells(1, size(1, 2))));
    assert_eq!(
        MemoryBoard::with_values(size(1, 4), &[5; 4]),
        Err(SetupError::Unpaired { value: 5, cards: 4 })
    );
}

#[test]
fn the_first_card_shows_only_when_asked() {
    assert_eq!(faces(&row_of_six(FirstCard::Hidden, &[1])), "******");
    assert_eq!(faces(&row_of_six(FirstCard::Shown, &[1])), "*2****");
    assert_eq!(faces(&row_of_six(FirstCard::Hidden, &[1, 2])), "*23***");
}

#[test]
fn a_card_never_matches_itself_or_is_picked_once_found() {
    let mut game = row_of_six(FirstCard::Hidden, &[0, 3, 1]);
    let before = game.table();
    assert_eq!(game.pick(card(1)), Err(PickRefusal::AlreadyUp(card(1))));
    assert_eq!(game.pick(card(3)), Err(PickRefusal::AlreadyUp(card(3))));
    assert_eq!(game.pick(card(6)), Err(PickRefusal::OffBoard(before.size())));
    assert_eq!(game.table(), before);
}

#[test]
fn a_third_pick_starts_the_next_turn() {
    let mut game = row_of_six(FirstCard::Shown, &[0, 1]);
    assert_eq!(game.table().missed(), Some([card(0), card(1)]));
    assert_eq!(game.pick(card(1)), Ok(Pick::First));
    assert_eq!(
        (faces(&game).as_str(), game.table().turns(), game.table().missed()),
        ("*2****", 1, None)
    );
}

#[test]
fn a_slip_is_a_miss_with_the_partner_seen() {
    let slips = |first_card, picks: &[usize]| row_of_six(first_card, picks).table().slips();
    assert_eq!(slips(FirstCard::Shown, &[0, 1, 3, 2]), 1);
    assert_eq!(slips(FirstCard::Shown, &[0, 1, 2, 3]), 0);
    assert_eq!(slips(FirstCard::Shown, &[0, 1, 2, 3, 1, 0]), 0);
    // A hidden first card cannot be known the first time that it is picked.
    assert_eq!(slips(FirstCard::Hidden, &[0, 1, 3, 2]), 0);
    assert_eq!(slips(FirstCard::Hidden, &[0, 1, 3, 2, 1, 0]), 1);
}

#[test]
fn a_hint_uses_only_the_cards_seen() {
    let hint = |first_card, picks: &[usize]| row_of_six(first_card, picks).hint();
    assert_eq!(MemoryHint::Pair(card(1), card(4)).card(), card(1));
    assert_eq!(hint(FirstCard::Shown, &[0]), Some(MemoryHint::Unseen(card(1))));
    assert_eq!(hint(FirstCard::Shown, &[0, 1, 4]), Some(MemoryHint::Partner(card(1))));
    assert_eq!(hint(FirstCard::Shown, &[0, 3, 1, 2, 4, 1]), Some(MemoryHint::Unseen(card(5))));
    assert_eq!(hint(FirstCard::Hidden, &[0, 1, 4]), Some(MemoryHint::Unseen(card(2))));
    assert_eq!(hint(FirstCard::Hidden, &[0, 1, 4, 2]), Some(MemoryHint::Pair(card(1), card(4))));
    assert_eq!(hint(FirstCard::Hidden, &[0, 1, 2, 3, 4, 0, 5]), Some(MemoryHint::Partner(card(2))));
    assert_eq!(hint(FirstCard::Hidden, &[0, 3, 1, 2, 4]), Some(MemoryHint::Guess(card(1))));
    assert_eq!(hint(FirstCard::Hidden, &[0, 3, 1, 4, 2, 5]), None);
}

#[test]
fn following_hints_takes_about_the_perfect_number_of_turns() {
    for first_card in [FirstCard::Shown, FirstCard::Hidden] {
        let play = |seed| {
            let mut board = MemoryBoard::default();
            board.shuffle(seed);
            let mut game = MemoryGame::new(board, first_card);
            assert!(!game.used_hints());
            while let Some(hint) = game.hint() {
                game.pick(hint.card()).unwrap();
            }
            assert!(game.is_game_over() && game.used_hints());
            assert_eq!(game.table().slips(), 0);
            game.table().turns() as f64
        };
        let average = (0..2000).map(play).sum::<f64>() / 2000.0;
        assert!(
            (average - perfect_turns(8, first_card)).abs() < 0.1,
            "{average} with the first card {first_card}"
        );
    }
}

#[test]
fn perfect_memory_is_exact() {
    assert_eq!(perfect_turns(1, FirstCard::Hidden), 1.0);
    // One in three first turns is a pair. After a miss, a shown card always finds its partner,
    // and a hidden one half of the time.
    assert!((perfect_turns(2, FirstCard::Shown) - 8.0 / 3.0).abs() < 1e-12);
    assert!((perfect_turns(2, FirstCard::Hidden) - 3.0).abs() < 1e-12);
    let eight_pairs = [FirstCard::Shown, FirstCard::Hidden]
        .map(|first_card| format!("{:.4}", perfect_turns(8, first_card)));
    assert_eq!(eight_pairs, ["12.3930", "15.0000"]);
    assert_eq!(perfect_turns(usize::MAX, FirstCard::Shown), perfect_turns(50, FirstCard::Shown));
}

#[test]
fn the_table_tells_the_state_of_the_game() {
    let game = row_of_six(FirstCard::Shown, &[0, 3, 1, 2, 4]);
    let table = game.table();
    assert_eq!(
        (table.deck(), table.first(), table.first_card()),
        (&[1, 2, 3][..], Some(card(4)), FirstCard::Shown)
    );
    assert_eq!(
        (table.turns(), table.pairs_left(), game.picks().len(), game.is_game_over()),
        (2, 2, 5, false)
    );
    assert_eq!(faces(&game.restarted()), "******");
}

#[test]
fn a_board_flips_only_the_card_that_is_named() {
    let mut board = MemoryBoard::default();
    [card(1), card(9)].into_iter().for_each(|at| board.flip(at));
    assert_eq!(
        board.size().positions().filter(|&at| board.is_up(at)).collect::<Vec<_>>(),
        [card(1)]
    );
    assert_eq!([0, 1].map(|col| board.card(card(col)).unwrap().to_string()), ["*", "2"]);
    assert_eq!(faces(&MemoryGame::new(board, FirstCard::Hidden)), "*".repeat(16));
}

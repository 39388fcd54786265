//! The memory game's rules, hints and statistics.

use model::memory::{
    Card, FirstCard, MemoryBoard, MemoryGame, MemoryHint, Pick, PickRefusal, perfect_turns,
};
use model::{Position, SetupError, Size};

/// The row `1 2 3 1 2 3`, after the cards in the columns `picks` are picked.
fn row_of_six(first_card: FirstCard, picks: &[usize]) -> MemoryGame {
    let board = MemoryBoard::new(Size::new(1, 6).unwrap()).unwrap();
    let mut game = MemoryGame::new(board, first_card);
    for &col in picks {
        game.pick(card(col)).unwrap();
    }
    game
}

fn card(col: usize) -> Position {
    Position::new(0, col)
}

/// Each card's value if it shows, and `*` if not.
fn faces(game: &MemoryGame) -> String {
    let table = game.table();
    let face = |at| match table.face(at) {
        Some(value) => value.to_string(),
        None => "*".to_string(),
    };
    table.size().positions().map(face).collect()
}

#[test]
fn a_card_turns_and_matches_by_value() {
    let mut card = Card::new(3);
    card.turn_up();
    card.turn_up();
    assert!(card.is_up());
    assert!(card.matches(Card::new(3)));
    assert!(!card.matches(Card::new(4)));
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
    assert_eq!(faces(&game), "*2****");
    assert_eq!(game.table().turns(), 1);
    assert_eq!(game.table().missed(), None);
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

/// The turns of a shuffled 4x4 game in which every hint is followed.
fn turns_with_hints(first_card: FirstCard, seed: u64) -> usize {
    let mut board = MemoryBoard::default();
    board.shuffle(seed);
    let mut game = MemoryGame::new(board, first_card);
    assert!(!game.used_hints());
    while let Some(hint) = game.hint() {
        game.pick(hint.card()).unwrap();
    }
    assert!(game.is_game_over());
    assert!(game.used_hints());
    assert_eq!(game.table().slips(), 0);
    game.table().turns()
}

#[test]
fn following_hints_takes_about_the_perfect_number_of_turns() {
    const GAMES: u64 = 2000;
    for first_card in [FirstCard::Shown, FirstCard::Hidden] {
        let total: usize = (0..GAMES).map(|seed| turns_with_hints(first_card, seed)).sum();
        let average = total as f64 / GAMES as f64;
        let perfect = perfect_turns(8, first_card);
        assert!((average - perfect).abs() < 0.1, "{average} with the first card {first_card}");
    }
}

#[test]
fn perfect_memory_is_exact() {
    assert_eq!(perfect_turns(1, FirstCard::Hidden), 1.0);
    // One in three first turns is a pair. After a miss, a shown card always finds its partner,
    // and a hidden one half of the time.
    assert!((perfect_turns(2, FirstCard::Shown) - 8.0 / 3.0).abs() < 1e-12);
    assert!((perfect_turns(2, FirstCard::Hidden) - 3.0).abs() < 1e-12);
    assert_eq!(format!("{:.4}", perfect_turns(8, FirstCard::Shown)), "12.3930");
    assert_eq!(format!("{:.4}", perfect_turns(8, FirstCard::Hidden)), "15.0000");
    assert_eq!(perfect_turns(usize::MAX, FirstCard::Shown), perfect_turns(50, FirstCard::Shown));
}

#[test]
fn the_table_tells_the_state_of_the_game() {
    let game = row_of_six(FirstCard::Shown, &[0, 3, 1, 2, 4]);
    let table = game.table();
    assert_eq!(table.deck(), [1, 2, 3]);
    assert_eq!(table.first(), Some(card(4)));
    assert_eq!(table.first_card(), FirstCard::Shown);
    assert_eq!(table.turns(), 2);
    assert_eq!(table.pairs_left(), 2);
    assert_eq!(game.picks().len(), 5);
    assert!(!game.is_game_over());
    assert_eq!(faces(&game.restarted()), "******");
}

#[test]
fn a_board_flips_only_the_card_that_is_named() {
    let mut board = MemoryBoard::default();
    let off_board = card(9);
    board.flip(card(1));
    board.flip(off_board);

    let face_up: Vec<_> = board.size().positions().filter(|&at| board.is_up(at)).collect();
    assert_eq!(face_up, [card(1)]);
    assert_eq!(board.card(card(0)).unwrap().to_string(), "*");
    assert_eq!(board.card(card(1)).unwrap().to_string(), "2");
    assert_eq!(faces(&MemoryGame::new(board, FirstCard::Hidden)), "*".repeat(16));
}

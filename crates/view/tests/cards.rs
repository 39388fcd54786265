//! Memory's cards in line mode on a terminal.

use model::memory::{Deck, DeckKind, FirstCard, MemoryBoard, MemoryGame, Players};
use model::{Position, Size};
use view::{Look, Window, cards};

/// Ann has found a pair and missed.
fn game(deck: Deck) -> MemoryGame {
    let board = MemoryBoard::new(Size::new(2, 3).unwrap()).unwrap();
    let players = Players::new(&["Ann", "Ben"], None).unwrap();
    let game = MemoryGame::new(board, FirstCard::Shown).with_players(players, 1);
    let mut game = game.with_deck(deck, 1).unwrap();
    for (row, col) in [(1, 1), (2, 1), (1, 2), (1, 3)] {
        game.pick(Position::typed(row, col)).unwrap();
    }
    game
}

fn words() -> Deck {
    let pairs = [["dog", "Hund"], ["speed limit", "Geschwindigkeitsbegrenzung"], ["sun", "Sonne"]];
    Deck::own(pairs.map(|pair| pair.map(String::from)).into())
}

#[test]
fn shapes_sides_and_takers_show_without_color() {
    let shapes = game(Deck::built_in(DeckKind::Shapes)).table();
    let shapes = cards(&shapes, Look::default(), Window { rows: 18, cols: 60 });
    let words = cards(&game(words()).table(), Look::default(), Window { rows: 18, cols: 90 });
    assert!(words.contains("Geschwindigkeitsbegrenzung"));
    insta::assert_snapshot!(shapes + &words);
}

#[test]
fn any_window_gets_its_cards_in_ascii() {
    for deck in [Deck::built_in(DeckKind::Shapes), words()] {
        let table = game(deck).table();
        for rows in 0..32 {
            for cols in (0..50).chain([500]) {
                let text = cards(
                    &table,
                    Look::default().with_charset(view::Charset::Ascii),
                    Window { rows, cols },
                );
                assert!(text.is_ascii() && text.contains("Pairs left: 2"), "{text}");
            }
        }
    }
}

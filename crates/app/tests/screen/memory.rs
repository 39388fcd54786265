//! Playing memory.

use model::memory::{DeckKind, FirstCard, Level, MemoryBoard, MemoryGame};
use records::record::AnyRecord;

use crate::player::{Mouse, Player};
use crate::world::{cards, contest, ordered};

#[test]
fn a_miss_stays_up_and_the_next_click_is_a_pick() {
    let mut player = Player::new(ordered(2, 3, FirstCard::Shown));
    player.click_cell(1, 1).sees("● 1").click_cell(1, 1).sees("already face up").click_cell(1, 2);
    let third = player.cell(1, 3);
    player
        .mouse(Mouse::Moved, third)
        .wait(60_000)
        .sees("● 1")
        .sees("▲ 2")
        .click(third)
        .sees("■ 3")
        .has_saved("1 1, 1 2, 1 3");
    assert!(!player.text().contains(['●', '▲']));
}

#[test]
fn enter_only_turns_a_miss_back() {
    let mut player = Player::new(ordered(2, 3, FirstCard::Hidden));
    assert!(!player.keys("⏎").sees(" ? ").text().contains('●'));
    assert!(!player.keys("→⏎").sees("● 1").keys("⏎").has_saved("1 1, 1 2").text().contains('●'));
}

#[test]
fn the_end_tells_skill_from_luck() {
    let mut player = Player::new(ordered(2, 2, FirstCard::Shown));
    player.keys("1⏎").sees("Type a row and a column").keys("3 1⏎").sees("That is off the board");
    player
        .keys("1 1⏎1,2⏎2 1⏎2 2⏎h")
        .sees("Hint: 1 1 (you have seen its partner")
        .keys("⏎h⏎")
        .sees("You found a match")
        .keys("1 2⏎2 2⏎");
    insta::assert_snapshot!(player.text());
    assert!(player.game().progress.used_hints);
    assert_eq!(player.click_text("Play again").figure("Turns"), "0");
}

#[test]
fn a_replay_shows_only_what_the_player_saw() {
    let AnyRecord::Memory(mut record) = ordered(2, 3, FirstCard::Hidden) else { panic!() };
    for col in 1..=3 {
        record.game.pick(model::Position::typed(1, col)).unwrap();
    }
    let mut player = Player::replay(AnyRecord::Memory(record));
    assert!(
        !player.keys("→→").sees("▲ 2").keys("→").sees("3 of 3").text().contains(['●', '▲', '■'])
    );
}

#[test]
fn the_turn_and_the_takers_show_without_color() {
    let mut player = Player::new(contest(DeckKind::Sums, 3, None));
    player.sees("Ann's turn").keys("1 1 3 1⏎").sees("Ann found a match.").keys("1 2 1 3⏎");
    player.sees("No match.").sees("Ben's turn").keys("1 2 3 2⏎2 3 2 4⏎");
    insta::assert_snapshot!(player.text());
}

#[test]
fn the_computer_turns_its_cards_one_by_one_and_a_key_hurries_it() {
    let mut player = Player::new(contest(DeckKind::Letters, 1, Some(Level::Perfect)));
    let picks = |player: &mut Player| player.world.last_moves().split(',').count();
    player.keys("1 1 1 2⏎").sees("Press any key for the computer's turn.");
    assert_eq!(player.text().matches("omputer's turn").count(), 2);
    assert_eq!(picks(player.wait(60_000)), 2);
    assert_eq!(picks(player.keys("x")), 3);
    assert_eq!(picks(player.keys("?").wait(5000)), 3);
    assert_eq!(picks(player.keys("⎋")), 4);
    player.keys("4 4 4 3⏎").sees("Computer's turn");
    assert_eq!(picks(player.click_cell(1, 1)), 7);
}

#[test]
fn a_game_of_several_is_dropped_only_after_a_second_n() {
    let mut player = Player::new(contest(DeckKind::Letters, 2, None));
    let started = player.keys("1 1⏎").game().started;
    assert_eq!(player.text().matches("'s turn").count(), 1);
    player.keys("nn").sees("Press n again").wait(1000).keys("→n").sees("Press n again");
    assert_eq!(player.game().started, started);
    assert_ne!(player.wait(1000).keys("n").game().started, started);
}

#[test]
fn long_and_wide_faces_wrap_and_the_end_lists_the_misses() {
    let text = "a very long way to say that it is summer,été\n犬と猫,🐙\nsun,soleil";
    let deck = decks::read_deck(text.as_bytes(), &Default::default()).unwrap().deck;
    let board = MemoryBoard::new(model::Size::new(2, 3).unwrap()).unwrap();
    let game = MemoryGame::new(board, FirstCard::Shown).with_deck(deck, 1).unwrap();
    let mut player = Player::new(cards(game));
    let miss = player.keys("1 1 2 1⏎1 2 1 3⏎").text();
    insta::assert_snapshot!(miss + &player.keys("2 2 1 3⏎2 3 1 2⏎1 2 2 2⏎1 3 2 3⏎").text());
}

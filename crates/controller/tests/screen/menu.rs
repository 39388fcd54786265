//! The menu and the scores.

use controller::screen::{Choice, Opening};
use model::record::Setup;
use model::{GameType, Size};
use view::screen::DealChoice;

use crate::player::{Notebook, Player, dealt};

pub(crate) fn menu() -> Player {
    Player::open(Opening::Menu, Notebook { has_records: true, ..Notebook::default() }, false)
}

#[test]
fn a_game_starts_with_the_chosen_size_and_deal() {
    let large = Setup::standard(GameType::Gravity, Size::new(15, 15).unwrap());
    assert_eq!(
        menu().keys("↓↓↓↓↓↓→↓⏎↑↑↑↑↑⏎").sees("15x15").app.host().started,
        [Choice::New(large, DealChoice::Daily)]
    );
    let mut player = menu();
    player
        .click_text("< Standard")
        .sees("Small")
        .click_text("Size")
        .click_text("Size")
        .click_text("gravity");
    assert_eq!(player.app.host().started, [Choice::New(large, DealChoice::Random)]);
}

#[test]
fn continue_goes_back_to_the_game_or_asks_the_host() {
    let mut player = Player::new(dealt(GameType::Gravity));
    player.keys("x↓⏎⎋").sees("Continue").keys("⏎u").has_saved("");
    assert!(player.app.host().started.is_empty() && player.app.host().standing.used_undo);
    assert_eq!(menu().keys("⏎").sees("It is gone.").app.host().started, [Choice::Resume]);
}

#[test]
fn scores_lead_to_a_replay_and_back() {
    let mut player = menu();
    player
        .click_text("Scores")
        .keys("←")
        .sees("classic 15x15")
        .keys("↓⏎")
        .sees("0 of 0")
        .keys("⎋")
        .sees("4 of 4")
        .keys("⎋")
        .sees("Continue");
    Player::open(Opening::Scores(None), Notebook::default(), false)
        .keys("↓→⏎")
        .sees("No scores yet")
        .keys("⎋")
        .sees("automatch");
}

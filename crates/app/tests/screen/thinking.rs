//! The coach's work while the player thinks.

use std::time::Instant;

use app::full_screen::{App, Opening};
use app::line;
use app::ports::Store;
use app::session::AnySession;
use controller::Console;
use model::{Clearing, GameType};
use records::record::AnyRecord;
use records::settings::{Change, Preference};
use records::spec::{SameGameSetup, Value};
use scene::{Controls, Shown};

use crate::fake_coach::first_blocks;
use crate::fake_store::Health;
use crate::player::Player;
use crate::scores::MODES;
use crate::world::{World, dealt, given, seeded};

const NOTICE: &str = "can no longer be cleared";

/// A clearable deal, and its first blocks in reach as lines to type.
fn clearable() -> (AnyRecord, Vec<String>) {
    let setup = SameGameSetup { clearable: true, ..SameGameSetup::standard(GameType::Classic) };
    let record = seeded(setup, 1);
    let lines = first_blocks(&record.game).moves().iter().map(|step| format!("{step}\n")).collect();
    (AnyRecord::SameGame(record), lines)
}

/// A world whose coach proves that every position after the start cannot be cleared.
fn hopeless() -> World {
    let world = World::default();
    world.coach.clearing.set(Some(Clearing::Impossible));
    world
}

#[test]
fn the_coach_thinks_about_each_position_and_not_about_the_cursor() {
    let mut player = Player::new(dealt(GameType::Classic));
    let coach = player.world.coach.clone();
    player.keys("→↓↦⏎u↦⏎↦⏎a");
    assert_eq!(*coach.thought_about.borrow(), [0, 1, 0, 1, 2, 0]);
}

#[test]
fn a_pipe_starts_no_thinking() {
    let world = World::default();
    world.store.is_piped.set(true);
    let (record, lines) = clearable();
    let input = lines.concat();
    let mut console = Console::new(input.as_bytes(), Vec::new());
    line::play(world.start(record), &mut console).unwrap();
    assert_eq!(*world.coach.thought_about.borrow(), [0; 0]);
}

#[test]
fn a_lost_clearing_is_told_once_and_is_no_hint() {
    let (_, lines) = clearable();
    for mode in MODES {
        let world = hopeless();
        assert!(mode(&world, clearable().0, &lines[0]).contains(NOTICE));
        assert!(!world.headers()[0].progress.used_hints);
    }
    let [line_mode, full_screen] =
        MODES.map(|mode| mode(&hopeless(), clearable().0, &lines[..3].concat()));
    assert_eq!(line_mode.matches(NOTICE).count(), 1);
    assert!(!full_screen.contains(NOTICE));
}

#[test]
fn it_is_told_when_the_proof_comes_and_again_after_an_undo_has_reopened_the_board() {
    let world = hopeless();
    world.coach.health.set(Health::Slow);
    let mut player = Player::open(&world, Opening::game(world.start(clearable().0)), false);
    for keys in ["↦⏎", "ur"] {
        assert!(!player.keys(keys).text().contains(NOTICE));
        world.coach.finish();
        player.wait(0).sees(NOTICE);
    }
}

#[test]
fn it_is_not_told_on_another_deal_or_with_the_setting_off() {
    let (_, lines) = clearable();
    for mode in MODES {
        let AnyRecord::SameGame(plain) = dealt(GameType::Classic) else { panic!("classic") };
        let line = format!("{}\n", first_blocks(&plain.game).moves()[0]);
        assert!(!mode(&hopeless(), AnyRecord::SameGame(plain), &line).contains(NOTICE));

        let world = hopeless();
        world
            .store
            .change_settings(Change::Preference(Preference::ClearingAlert, Value::Flag(false)));
        assert!(!mode(&world, clearable().0, &lines[0]).contains(NOTICE));
    }
}

#[test]
fn a_game_that_is_opened_at_its_end_is_reviewed_without_a_key() {
    let mut player = Player::new(given(GameType::Classic, "RRGGB", 0));
    let path = player.keys("m 1 1 m 1 1⏎").app.record().unwrap();
    let ports = player.world.ports();
    let opening = Opening::game(AnySession::resume(&ports, &path).unwrap());
    let now = Instant::now();
    let mut app = App::new(ports, Controls::KEYBOARD, opening, now);
    app.shown(Shown::default());
    assert_eq!(app.scene(now).ending.unwrap().reviewing, None);
}

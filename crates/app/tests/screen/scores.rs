//! One rule for scores, in line mode and on the full screen.

use std::io;

use app::full_screen::Opening;
use app::line;
use app::session::{AnySession, Seed, games, practice_count, score_tables, statistics};
use controller::Console;
use controller::{KeyPress, Keyboard};
use model::memory::FirstCard;
use model::{Colors, GameType, Size};
use records::record::AnyRecord;
use records::spec::SameGameSetup;
use view::Look;

use crate::fake_coach::first_blocks;
use crate::player::Player;
use crate::world::{World, one_pair, ordered, seeded, shift_clock};

struct NeverWaits;

impl Keyboard for NeverWaits {
    fn wait_for_key(&mut self) -> io::Result<KeyPress> {
        Ok(KeyPress::Continue)
    }
}

/// Plays a game by typing `lines`, and returns what the player sees at the end.
pub(crate) type Mode = fn(&World, AnyRecord, &str) -> String;

fn line_mode(world: &World, record: AnyRecord, lines: &str) -> String {
    let mut output = Vec::new();
    let mut keyboard = NeverWaits;
    let console =
        Console::new(lines.as_bytes(), &mut output).with_look(Look::default().with_terminal(true));
    line::play(world.start(record), &mut console.with_keyboard(&mut keyboard)).unwrap();
    String::from_utf8(output).unwrap()
}

fn full_screen(world: &World, record: AnyRecord, lines: &str) -> String {
    play(world, record).keys(&lines.replace("h\n", "h").replace('\n', "⏎")).text()
}

pub(crate) const MODES: [Mode; 2] = [line_mode, full_screen];

fn play(world: &World, record: AnyRecord) -> Player {
    Player::open(world, Opening::game(world.start(record)), false)
}

/// A small deal, and the lines that finish it. Seed 2 scores more than seed 1.
fn classic(seed: u64) -> (AnyRecord, String) {
    let size = Size::new(4, 4).unwrap();
    let colors = Colors::new(3).unwrap();
    let setup = SameGameSetup { size, colors, ..SameGameSetup::standard(GameType::Classic) };
    let record = seeded(setup, seed);
    let lines = first_blocks(&record.game).moves().iter().map(|step| format!("{step}\n")).collect();
    (AnyRecord::SameGame(record), lines)
}

fn finish(mode: Mode, world: &World, seed: u64, first: &str) -> String {
    let (record, lines) = classic(seed);
    mode(world, record, &format!("{first}{lines}"))
}

/// The seed of each row, and whether it is marked for hints.
fn rows(world: &World) -> Vec<(u64, bool)> {
    let rows = score_tables(&world.ports(), None).into_iter().flat_map(|table| table.rows);
    rows.map(|row| (row.header.seed().unwrap(), row.header.progress.used_hints)).collect()
}

#[test]
fn a_deal_has_one_row() {
    for mode in MODES {
        let world = World::default();
        finish(mode, &world, 1, "");
        finish(mode, &world, 1, "");
        let (record, lines) = classic(1);
        play(&world, record).keys(&lines.replace('\n', "⏎")).keys("urur");
        assert_eq!(rows(&world), [(1, false)]);
    }
}

#[test]
fn a_game_with_hints_ranks_last_and_is_never_the_best() {
    for mode in MODES {
        let world = World::default();
        assert!(!finish(mode, &world, 2, "h\n").contains("best score"));
        assert_eq!(play(&world, classic(3).0).figure("Best"), "-");
        finish(mode, &world, 1, "");
        assert_eq!(rows(&world), [(1, false), (2, true)]);
        let [hinted, plain] = [0, 1].map(|game| world.headers()[game].progress.score);
        assert!(hinted > plain);
        assert_eq!(play(&world, classic(3).0).figure("Best"), plain.to_string());
    }
}

#[test]
fn a_hint_or_a_move_makes_a_later_try_a_repeat_and_marks_no_other_game() {
    for mode in MODES {
        for first in ["h\n", "h\nm 4 1 m 4 2 m 4 3\n"] {
            let world = World::default();
            mode(&world, classic(1).0, first);
            assert!(finish(mode, &world, 1, "").contains("Repeats of a"));
            assert_eq!(rows(&world), [(1, false)]);
            assert!(world.store.last_text().contains("\nrepeat: yes\n"));
        }
    }
}

#[test]
fn reading_a_review_leaves_no_record() {
    let world = World::default();
    let (record, lines) = classic(1);
    play(&world, record).keys(&lines.replace('\n', "⏎")).keys("e⎋w⎋");
    let [game] = &world.headers()[..] else { panic!("one record") };
    assert!(!game.progress.used_hints);
    assert_eq!(game.facts.repeat, Some(false));
}

#[test]
fn a_memory_deal_that_was_seen_does_not_count_and_says_so() {
    for mode in MODES {
        for second in [FirstCard::Hidden, FirstCard::Shown] {
            let world = World::default();
            assert!(mode(&world, one_pair(FirstCard::Hidden), "1 1\n1 2\n").contains("best score"));
            let again = mode(&world, one_pair(second), "1 1\n1 2\n");
            assert!(again.contains("Not ranked: you have"));
            assert!(!again.contains("best score"));
            assert_eq!(rows(&world), [(1, false)]);
        }
    }
}

#[test]
fn the_best_score_stays_in_view_after_watching_and_retrying() {
    let world = World::default();
    let (record, lines) = classic(2);
    let mut player = play(&world, record);
    let best = player.keys(&lines.replace('\n', "⏎")).game().progress.score.to_string();
    assert_eq!(player.keys("w⎋").figure("Best"), best);
    assert_eq!(player.keys("e").sees("Find a better move").keys("⎋").figure("Best"), best);
}

#[test]
fn setting_the_clock_back_earns_nothing_and_costs_no_earned_score() {
    for mode in MODES {
        let world = World::default();
        mode(&world, one_pair(FirstCard::Shown), "1 1\n1 2\n");
        let earned = score_tables(&world.ports(), None)[0].rows.clone();
        for lines in ["1 1\n", "h\n1 1\n1 2\n"] {
            shift_clock(-1000);
            assert!(!mode(&world, one_pair(FirstCard::Shown), lines).contains("best score"));
            assert_eq!(score_tables(&world.ports(), None)[0].rows, earned);
        }
    }
}

#[test]
fn a_memory_deal_that_another_copy_shows_meanwhile_does_not_count() {
    let world = World::default();
    let mut first = play(&world, one_pair(FirstCard::Shown));
    first.keys("1 1⏎");
    play(&world, one_pair(FirstCard::Shown)).keys("1 2⏎");
    first.keys("1 2⏎").sees("Not ranked: you have");
    assert_eq!(rows(&world), []);
}

#[test]
fn shuffling_given_cards_shows_the_deal_of_that_seed() {
    let world = World::default();
    play(&world, ordered(1, 2, FirstCard::Shown)).keys("n1 1⏎");
    assert!(world.store.last_text().contains("\ndeal: reshuffled 8\n"));
    let setup = world.headers()[0].setup();
    let session = AnySession::deal(&world.ports(), setup, Seed::Given(8)).unwrap();
    Player::open(&world, Opening::game(session), false)
        .keys("1 1 1 2⏎")
        .sees("Not ranked: you have");
}

#[test]
fn the_end_is_judged_on_what_another_copy_has_done_meanwhile() {
    let world = World::default();
    let (record, lines) = classic(1);
    let mut first = play(&world, record);
    finish(full_screen, &world, 2, "");
    first.keys(&lines.replace('\n', "⏎")).sees("Rank 2 of 2.");

    let (record, lines) = classic(3);
    let mut first = play(&world, record);
    play(&world, classic(3).0).keys("h");
    first.keys(&lines.replace('\n', "⏎")).sees("Repeats of a");
    assert_eq!(rows(&world), [(2, false), (1, false), (3, false)]);
}

#[test]
fn undoing_and_redoing_the_last_move_is_one_finished_game() {
    let world = World::default();
    let (record, lines) = classic(1);
    let mut player = play(&world, record);
    player.keys(&lines.replace('\n', "⏎"));
    let (_, once) = statistics(&world.ports(), None);
    assert_eq!(once[0].finished, 1);

    let mistakes = practice_count(&world.ports());
    player.keys("urur").sees("Your best try at this deal");
    assert_eq!(games(&world.ports(), None).len(), 1);
    assert_eq!(practice_count(&world.ports()), mistakes);
    assert_eq!(statistics(&world.ports(), None).1, once);
    player.keys("u");
    assert_eq!(statistics(&world.ports(), None).1, once);
    player.keys("ra").keys(&lines.replace('\n', "⏎"));
    assert_eq!(statistics(&world.ports(), None).1[0].finished, 2);
}

#[test]
fn the_end_says_how_many_hints_it_took_and_one_position_has_one() {
    for mode in MODES {
        let world = World::default();
        let (record, lines) = classic(1);
        let lines = format!("h\nh\n{}", lines.replacen('\n', "\nh\n", 1));
        assert!(mode(&world, record, &lines).contains("It took 2 hints."));
        // The mark of an earlier try is no hint of this one.
        finish(mode, &world, 1, "");
        assert_eq!(world.headers()[1].facts.hints_taken, 0);
        assert!(
            mode(&world, one_pair(FirstCard::Shown), "h\n1 1\n1 2\n").contains("It took 1 hint.")
        );
    }
}

#[test]
fn hints_that_an_older_record_did_not_count_are_not_counted_from_then_on() {
    let (mut record, lines) = classic(1);
    let AnyRecord::SameGame(game) = &mut record else { panic!("classic") };
    game.game.mark_hinted();
    let world = World::default();
    full_screen(&world, record, &format!("h\n{lines}"));
    assert_eq!(world.headers()[0].facts.hints_taken, 0);
}

#[test]
fn par_is_kept_in_the_record_once_it_is_known() {
    for mode in MODES {
        let world = World::default();
        finish(mode, &world, 2, "");
        let [game] = &world.headers()[..] else { panic!("one record") };
        // The player has made the moves of the fake coach.
        assert_eq!(game.facts.par, Some(game.progress.score));
        assert_eq!(statistics(&world.ports(), None).1[0].trend.shares, [1.0]);
    }
}

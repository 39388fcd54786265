//! A game's time, and the name of its player.

use std::io::{self, BufReader, Read};
use std::time::Duration;

use app::full_screen::Opening;
use app::line;
use app::ports::Store;
use app::session::{AnySession, statistics};
use controller::Console;
use model::GameType;
use model::memory::FirstCard;
use records::settings::{Change, Preference};
use records::spec::Value;

use crate::player::Player;
use crate::scores::MODES;
use crate::world::{UPTIME, World, dealt, given, one_pair, shift_clock};

/// The time at the end of the top line.
fn shown(player: &mut Player) -> Option<String> {
    let text = player.text();
    let last_word = text.lines().next()?.split_whitespace().last()?;
    last_word.contains(':').then(|| last_word.into())
}

fn saved_time(world: &World) -> Option<Duration> {
    world.headers().last().unwrap().facts.time
}

fn resume(world: &World) -> AnySession {
    AnySession::resume_latest(&world.ports()).unwrap()
}

#[test]
fn it_runs_from_the_first_move_to_the_last_whatever_the_system_s_time() {
    let mut player = Player::new(given(GameType::Classic, "RRGG", 0));
    assert_eq!(shown(player.wait(9000)), None);
    assert_eq!(shown(player.keys("⏎").wait(61_500)).unwrap(), "1:01");
    shift_clock(-5000);
    assert_eq!(shown(player.keys("⏎").wait(9000)).unwrap(), "1:01");
    assert_eq!(saved_time(&player.world), Some(Duration::from_millis(61_500)));
    assert_eq!(shown(player.keys("u").wait(3_600_000)).unwrap(), "1:01:01");
}

#[test]
fn it_stops_away_from_the_board_and_between_runs() {
    let mut player = Player::new(dealt(GameType::Classic));
    player.keys("↦⏎").wait(1000);
    player.keys("?").wait(60_000).keys("⎋").wait(1000);
    player.keys("⎋⏎").wait(60_000).keys("⏎").wait(1000);
    player.resize(10, 4).wait(60_000).resize(80, 24).wait(1000);
    player.keys("n").wait(60_000).keys("u").wait(1000);
    player.keys("q");
    let world = player.world.clone();
    assert_eq!(saved_time(&world), Some(Duration::from_secs(5)));

    player.wait(60_000);
    let mut player = Player::open(&world, Opening::game(resume(&world)), false);
    assert_eq!(shown(player.wait(1000)).unwrap(), "0:06");
}

#[test]
fn it_wakes_the_screen_once_a_second_and_never_when_it_is_hidden() {
    let mut player = Player::new(dealt(GameType::Classic));
    assert_eq!(player.next_wake(), None);
    assert_eq!(player.keys("↦⏎").wait(300).next_wake(), Some(Duration::from_millis(700)));
    assert_eq!(player.wait(700).next_wake(), Some(Duration::from_secs(1)));

    let world = World::default();
    world.store.change_settings(Change::Preference(Preference::Clock, Value::Flag(false)));
    let game = Opening::game(world.start(dealt(GameType::Classic)));
    let mut player = Player::open(&world, game, false);
    assert_eq!(player.keys("↦⏎").wait(2000).next_wake(), None);
    assert_eq!(shown(&mut player), None);
    player.keys("↦⏎");
    assert_eq!(saved_time(&world), Some(Duration::from_secs(2)));
}

/// Input that takes a second for each line.
struct SlowLines(std::vec::IntoIter<&'static str>);

impl Read for SlowLines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(line) = self.0.next() else { return Ok(0) };
        UPTIME.set(UPTIME.get() + Duration::from_secs(1));
        line.as_bytes().read(buffer)
    }
}

#[test]
fn in_line_mode_it_runs_from_the_first_move_until_the_player_quits() {
    let world = World::default();
    let lines = SlowLines(vec!["m 1 1\n", "m 1 1\n", "q\n"].into_iter());
    let mut console = Console::new(BufReader::new(lines), Vec::new());
    line::play(world.start(given(GameType::Classic, "RRGGBB", 0)), &mut console).unwrap();
    assert_eq!(saved_time(&world), Some(Duration::from_secs(2)));
}

#[test]
fn a_resumed_game_of_memory_is_not_timed_before_its_board_shows() {
    let mut player = Player::new(one_pair(FirstCard::Shown));
    let world = player.keys("1 1⏎q").world.clone();
    let mut console = Console::new(BufReader::new(SlowLines(vec!["q\n"].into_iter())), Vec::new());
    line::play(resume(&world), &mut console).unwrap();
    assert_eq!(saved_time(&world), Some(Duration::ZERO));
}

#[test]
fn a_pipe_keeps_the_time_as_a_terminal_does() {
    let mut player = Player::new(given(GameType::Classic, "RRGGBBYY", 0));
    player.keys("⏎").wait(1000).keys("q");
    let world = player.world.clone();
    world.store.is_piped.set(true);
    let mut console = Console::new("m 1 1".as_bytes(), Vec::new());
    line::play(resume(&world), &mut console).unwrap();

    world.store.is_piped.set(false);
    Player::open(&world, Opening::game(resume(&world)), false).keys("⏎").wait(1000).keys("⏎");
    assert_eq!(saved_time(&world), Some(Duration::from_secs(2)));
}

#[test]
fn opening_a_game_and_leaving_it_rewrites_nothing() {
    let mut player = Player::new(given(GameType::Classic, "RRGGBB", 0));
    player.keys("⏎").wait(1000).keys("q");
    let world = player.world.clone();
    let record = world.store.last_text();
    Player::open(&world, Opening::game(resume(&world)), false).wait(1000).keys("q");
    assert_eq!(world.store.last_text(), record);
}

#[test]
fn the_best_time_is_of_a_game_that_counts_and_had_no_hint() {
    let world = World::default();
    let play = |keys, milliseconds| {
        let game = Opening::game(world.start(one_pair(FirstCard::Shown)));
        Player::open(&world, game, false).keys(keys).wait(milliseconds).keys("1 2⏎");
    };
    play("1 1⏎", 7000);
    play("1 1⏎", 1000);
    assert_eq!(statistics(&world.ports(), None).1[0].best_time, Some(Duration::from_secs(7)));
    Player::open(&world, Opening::Statistics(None), false).sees("Best time: 0:07.");
}

#[test]
fn a_score_has_the_time_and_the_remembered_name_in_either_mode() {
    for mode in MODES {
        let world = World::default();
        world.store.change_settings(Change::Player("Zoë".parse().ok()));
        assert!(mode(&world, one_pair(FirstCard::Shown), "1 1\n1 2\n").contains("0:00"));
        let mut player = Player::open(&world, Opening::Scores(None), false);
        player.sees("with  time  name").sees("0:00  Zoë");
    }
}

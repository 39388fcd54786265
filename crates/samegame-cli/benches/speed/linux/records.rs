//! How long it takes to review a saved game, and to read a data folder with many.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use model::{GameType, History, Move, Size};
use records::record::{Record, Timestamp};
use records::spec::{GameSpec, Origin, SameGameSetup};

use super::measure::{peak_megabytes, report, timed};
use super::piped::Piped;
use super::pty::Screen;

/// How often the memory of a running review is looked at.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(5);
/// How often each command is run on the large data folder.
const RUNS: usize = 9;

pub(super) fn reviews(folder: &Path) {
    for &game_type in GameType::ALL {
        review_deals(folder, SameGameSetup::standard(game_type), &[1, 2, 3, 4, 5]);
    }
    let size = Size::new(120, 120).unwrap();
    let large = SameGameSetup { size, ..SameGameSetup::standard(GameType::Classic) };
    review_deals(folder, large, &[1]);
}

fn review_deals(folder: &Path, setup: SameGameSetup, seeds: &[u64]) {
    let mut times = Vec::new();
    let mut peak = 0;
    for &seed in seeds {
        let mut game = setup.deal(seed).unwrap();
        while let Some(action) = first_legal_move(&game) {
            game.play(action).unwrap();
        }
        let record = Record::new(
            GameSpec::new(setup, Origin::Seed(seed)).unwrap(),
            Timestamp::UNIX_EPOCH,
            game,
        );
        fs::write(folder.join("game.txt"), record.to_string()).unwrap();

        let start = Instant::now();
        let mut review = Piped::start(folder, "review game.txt");
        while review.child.try_wait().unwrap().is_none() {
            peak = peak.max(peak_megabytes(review.child.id()));
            sleep(SAMPLE_INTERVAL);
        }
        times.push(start.elapsed());
    }
    report(&format!("review, {} {} (peak {peak} MB)", setup.game_type, setup.size), times);
}

/// The first block in reach, and with swaps the first swap when there is none.
fn first_legal_move(history: &History) -> Option<Move> {
    history.game().legal_moves().next()
}

pub(super) fn many_records(folder: &Path) {
    let folder = &folder.join("many");
    write_many_records(folder);
    time_until_shown(folder, "classic", "Score");
    time_until_shown(folder, "classic --tui", "Quit");
    time_until_shown(folder, "--tui", "Quit");
    time_until_shown(folder, "--tui", "played");
    time_until_shown(folder, "resume", "Score");
    time_until_shown(folder, "scores", "\n10 ");
    time_until_shown(folder, "stats", "10000");
    time_whole_output(folder, "games");
    time_whole_output(folder, "games --json");
}

/// The worst case: all of one setup, and the only unfinished game the oldest.
fn write_many_records(folder: &Path) {
    let setup = SameGameSetup::standard(GameType::Classic);
    let games = folder.join("data/classic-15x15-c5");
    fs::create_dir_all(&games).unwrap();
    for seed in 0..10_000 {
        let mut game = setup.deal(seed).unwrap();
        let is_oldest = seed == 0;
        if !is_oldest {
            while remove_first_block(&mut game, setup.size) {}
        }
        let started = Timestamp::UNIX_EPOCH + Duration::from_secs(seed);
        let record = Record::new(GameSpec::new(setup, Origin::Seed(seed)).unwrap(), started, game);
        fs::write(games.join(format!("{seed:05}.txt")), record.to_string()).unwrap();
    }
}

/// Tells whether there was a block to remove.
fn remove_first_block(game: &mut History, size: Size) -> bool {
    for at in size.positions() {
        if game.play(Move::Match(at)).is_ok() {
            return true;
        }
    }
    false
}

/// From the start in a terminal until `text` appears.
fn time_until_shown(folder: &Path, arguments: &str, text: &str) {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        let screen = Screen::start(folder, arguments);
        screen.wait_for(text);
        times.push(start.elapsed());
    }
    report(&format!("10,000 records, {arguments}, up to {text:?}"), times);
}

/// From the start until a pipe has been given all the output.
fn time_whole_output(folder: &Path, arguments: &str) {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        times.push(timed(|| Piped::start(folder, arguments).read_to_end()));
    }
    report(&format!("10,000 records, {arguments}"), times);
}

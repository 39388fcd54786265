//! How soon the full screen answers a key, and what it costs while idle.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use super::measure::{processor_ticks, report_with_memory};
use super::pty::Screen;

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";
const SWAP: &str = "x";
const CANCEL: &str = "\x1b";
const REMOVE: &str = "\r";
const UNDO: &str = "u";

/// How often a game is sent its keys.
const ROUNDS: usize = 10;

pub(super) fn keys(folder: &Path) {
    let without_swaps = [RIGHT, DOWN, RIGHT, REMOVE, UNDO];
    let with_swaps = [RIGHT, DOWN, SWAP, RIGHT, CANCEL, REMOVE, UNDO];
    press_keys(folder, "classic --seed 1", &without_swaps);
    press_keys(folder, "classic 1000 1000 --seed 1", &without_swaps);
    press_keys(folder, "gravity --board one-color", &with_swaps);
}

fn press_keys(folder: &Path, game: &str, keys: &[&str]) {
    let mut screen = Screen::start(folder, &format!("{game} --tui --no-animation"));
    screen.wait_for("Quit");
    let mut times = Vec::new();
    for key in keys.repeat(ROUNDS) {
        times.push(screen.press(key));
    }
    report_with_memory(&format!("a key on the full screen, {game}"), times, screen.process_id());
    stay_idle(screen.process_id());
}

fn stay_idle(process: u32) {
    // The last move may still be being saved, and the coach may still be thinking about it.
    sleep(Duration::from_secs(5));
    let before = processor_ticks(process);
    sleep(Duration::from_secs(1));
    let after = processor_ticks(process);
    println!("  idle for 1 s: {} clock ticks of CPU", after - before);
}

//! How soon line mode answers another program.

use std::io::{BufRead, Write};
use std::path::Path;
use std::time::Instant;

use model::GameType;

use super::measure::{peak_megabytes, report, report_with_memory, timed};
use super::piped::Piped;

pub(super) fn start(folder: &Path) {
    let mut times = Vec::new();
    for _ in 0..50 {
        times.push(timed(|| Piped::start(folder, "gravity").read_state()));
    }
    report("start to first board, 10x10", times);
}

/// Matches along the bottom row and swaps of top and bottom, and then one block of a million pieces.
pub(super) fn largest_boards(folder: &Path) {
    let mut moves = Vec::new();
    for col in (1..).step_by(3).take(60) {
        moves.push(format!("m 1000 {col}"));
        moves.push(format!("s 1 {col} 1000 {col}"));
    }
    for &game_type in GameType::ALL {
        let swaps = if game_type.default_swaps().is_some() { " 100" } else { "" };
        play(folder, &format!("{game_type} 1000 1000{swaps} --seed 1"), &moves);
        play(folder, &format!("{game_type} --board one-color"), &["m 1 1"]);
    }
}

/// Undo after many moves.
pub(super) fn long_history(folder: &Path) {
    let mut commands = Vec::new();
    for col in (1..=300).cycle().take(2000) {
        commands.push(format!("s 1 {col} 300 {col}"));
    }
    commands.extend(vec!["u".to_string(); 100]);
    play(folder, "gravity 300 300 5000 --seed 1", &commands);
}

pub(super) fn hints(folder: &Path) {
    play(folder, "classic --seed 1", &["h"; 10]);
    play(folder, "gravity --seed 1", &["h"; 10]);
}

pub(super) fn junk(folder: &Path) {
    send_junk(folder, "100 MB of junk, no line ends", b"\xffjunk");
    let line = "z".repeat(99) + "\n";
    send_junk(folder, "100 MB of junk in lines", line.as_bytes());
}

/// Times each command, up to the end of the state that answers it.
fn play(folder: &Path, arguments: &str, commands: &[impl AsRef<str>]) {
    let mut game = Piped::start(folder, arguments);
    game.read_state();
    let mut times = Vec::new();
    let mut peak = 0;
    for command in commands {
        let start = Instant::now();
        writeln!(game.child.stdin.as_ref().unwrap(), "{}", command.as_ref()).unwrap();
        // Once it prints it has played, and a game that is over cannot leave before we have read it.
        game.output.fill_buf().unwrap();
        peak = peak.max(peak_megabytes(game.child.id()));
        game.read_state();
        times.push(start.elapsed());
    }
    report(&format!("{arguments} ({} commands, peak {peak} MB)", times.len()), times);
}

/// Times 100 MB of `pattern`.
fn send_junk(folder: &Path, name: &str, pattern: &[u8]) {
    let megabyte = pattern.repeat(1_000_000 / pattern.len());
    let mut game = Piped::start(folder, "gravity");
    let mut input = game.child.stdin.take().unwrap();
    let process = game.child.id();
    std::thread::scope(|scope| {
        // The game would stop reading once its output had filled the pipe.
        scope.spawn(|| game.read_to_end());
        let time = timed(|| {
            for _ in 0..100 {
                input.write_all(&megabyte).unwrap();
            }
        });
        report_with_memory(name, vec![time], process);
        // The end of input ends the game, and with it the thread that reads.
        drop(input);
    });
}

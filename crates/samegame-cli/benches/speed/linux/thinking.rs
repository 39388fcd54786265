//! How soon the coach answers a person on a terminal, after thinking while they did.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use model::{GameType, History};
use records::spec::SameGameSetup;

use super::measure::report_with_memory;
use super::pty::Screen;

const THOUGHT_BEFORE_A_HINT: Duration = Duration::from_secs(1);
const THOUGHT_BEFORE_A_MOVE: Duration = Duration::from_secs(2);
const SEED: u64 = 1;
const HINTS: usize = 10;

pub(super) fn coach(folder: &Path) {
    for game_type in [GameType::Classic, GameType::Gravity] {
        hints(folder, game_type);
        review(folder, game_type);
    }
}

fn hints(folder: &Path, game_type: GameType) {
    let (mut screen, mut game) = start(folder, game_type);
    let mut times = Vec::new();
    for _ in 0..HINTS {
        sleep(THOUGHT_BEFORE_A_HINT);
        times.push(screen.enter("h", "Hint: "));
        screen.enter(&next_move(&mut game), "Score");
    }
    report_with_memory(&format!("a hint after 1 s, {game_type}"), times, screen.process_id());
}

fn review(folder: &Path, game_type: GameType) {
    let (mut screen, mut game) = start(folder, game_type);
    loop {
        sleep(THOUGHT_BEFORE_A_MOVE);
        let command = next_move(&mut game);
        if game.game().is_game_over() {
            let time = screen.enter(&command, "Stars");
            println!("the review after a move every 2 s, {game_type}: {time:.1?}");
            return;
        }
        screen.enter(&command, "Score");
    }
}

/// The binary in line mode, and the same deal to choose moves on.
fn start(folder: &Path, game_type: GameType) -> (Screen, History) {
    let screen = Screen::start(folder, &format!("{game_type} --seed {SEED}"));
    screen.wait_for("Score");
    (screen, SameGameSetup::standard(game_type).deal(SEED).unwrap())
}

/// Plays the first legal move, and gives its command.
fn next_move(game: &mut History) -> String {
    let action = game.game().legal_moves().next().unwrap();
    game.play(action).unwrap();
    action.to_string()
}

//! Saved games, and the commands that lead back to them.

use std::fmt::Display;
use std::path::Path;

use model::notation::escape;
use model::record::Header;

use super::{scores, setup};

/// A bare `resume` found no game.
pub const NOTHING_TO_RESUME: &str = "there is no unfinished game to resume";
/// A bare `replay` found none.
pub const NOTHING_TO_REPLAY: &str = "there is no saved game to replay";
/// A bare `review` found none.
pub const NOTHING_TO_REVIEW: &str = "there is no saved game to review";

/// After the full screen: the result, and how to get back to the game and to share its deal.
pub fn farewell(Header { setup, deal, progress, .. }: Header, record: Option<&Path>) -> String {
    let state = if progress.finished { "finished with" } else { "left at" };
    let score = scores::score(setup, progress.score);
    let mut lines = vec![format!("{}: {state} {score}.", setup::describe(setup))];
    lines.extend(record.map(if progress.finished { how_to_replay } else { how_to_resume }));
    if let Some(seed) = deal.seed() {
        lines.push(format!("Share this deal: {}", setup::deal_command(setup, seed)));
    }
    lines.join("\n")
}

fn how_to_replay(record: &Path) -> String {
    format!("Replay it: samegame replay {}", path_argument(record))
}

/// The way back to an unfinished game.
pub fn how_to_resume(record: &Path) -> String {
    format!("Resume with: samegame resume {}", path_argument(record))
}

/// The heading of one move in a replay.
pub fn replayed_move(number: usize, action: impl Display) -> String {
    format!("\nMove {number}: {action}")
}

/// A path as one word of a command, and safe to print.
pub fn path_argument(path: &Path) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-:+".contains(c) || (cfg!(windows) && c == '\\');
    match escape(&path.to_string_lossy()) {
        path if path.chars().all(is_plain) => path,
        path if cfg!(windows) => format!("\"{path}\""),
        path => format!("'{}'", path.replace('\'', r"'\''")),
    }
}

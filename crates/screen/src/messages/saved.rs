//! Saved games, and the commands that lead back to them.

use std::fmt::Display;
use std::path::Path;

use records::record::Header;
use records::scores::Summary;
use view::Look;

use super::shell::path_argument;
use super::{scores, setup, summary};

/// A bare `resume` found no game.
pub const NOTHING_TO_RESUME: &str = "there is no unfinished game to resume";
/// A bare `replay` found none.
pub const NOTHING_TO_REPLAY: &str = "there is no saved game to replay";
/// A bare `review` found none.
pub const NOTHING_TO_REVIEW: &str = "there is no saved game to review";

/// In place of the way back to a game.
pub const NOT_KEPT: &str = "This game was not kept.";

/// A game in progress has given way to a new one.
pub const DROPPED: &str = "A fresh start. Press u to bring your game back.";
/// That has been undone.
pub const BROUGHT_BACK: &str = "Your game is back.";

/// After the full screen: the last result, to share, and the way back to the last game.
pub fn farewell(
    game: Option<&Header>,
    record: Option<&Path>,
    result: Option<&Summary>,
    look: Look,
) -> String {
    let mut paragraphs = Vec::new();
    if let Some(result) = result {
        paragraphs.push(summary::to_share(result, look));
    }
    match game {
        Some(game) if game.progress.finished => paragraphs.extend(way_back(game, record)),
        Some(game) if game.progress.has_moves || result.is_none() => {
            paragraphs.push(where_it_was_left(game, record))
        }
        _ => {}
    }
    paragraphs.iter().map(|paragraph| format!("{paragraph}\n")).collect::<Vec<_>>().join("\n")
}

fn where_it_was_left(game: &Header, record: Option<&Path>) -> String {
    let score = scores::score(game.setup(), game.progress.score);
    let mut lines = vec![format!("{}: left at {score}.", setup::describe_game(game.spec))];
    lines.extend(way_back(game, record));
    if let Some(seed) = game.seed_to_share() {
        lines.push(format!("Share this deal: {}", setup::deal_command(game.setup(), seed)));
    }
    lines.join("\n")
}

/// The command that leads back to `game`, if `record` holds it. A game without a move needs no word.
pub fn way_back(game: &Header, record: Option<&Path>) -> Option<String> {
    match record.map(path_argument) {
        Some(record) if game.progress.finished => {
            Some(format!("Replay it: samegame replay {record}"))
        }
        Some(record) => Some(format!("Resume with: samegame resume {record}")),
        None => game.progress.is_begun().then(|| NOT_KEPT.into()),
    }
}

/// The heading of one move in a replay.
pub fn replayed_move(number: usize, action: impl Display) -> String {
    format!("\nMove {number}: {action}")
}

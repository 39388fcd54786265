//! The result of a game, to show and to share.

use records::puzzles::PuzzleEnd;
use records::record::Header;
use records::scores::{MAX_STARS, Summary};
use view::{Charset, Look};

use super::daily::daily_deal;
use super::puzzles;
use super::scores::{marks, score};
use super::setup::{deal_command, describe_game};

/// After the key that copies a result. A terminal never tells whether it did.
pub const COPIED: &str = "Copied, if your terminal allows it. It is also printed when you leave.";

/// Such as `★★☆`.
pub(crate) fn stars(stars: u8, look: Look) -> String {
    let [earned, missed] =
        if look.charset() == Charset::Unicode { ["★", "☆"] } else { ["*", "-"] };
    earned.repeat(stars.into()) + &missed.repeat(MAX_STARS.saturating_sub(stars).into())
}

/// The stars as a line of their own.
pub fn earned(earned: u8, look: Look) -> String {
    format!("Stars: {}", stars(earned, look))
}

/// A few lines for friends. They tell how to get the same deal, and give no move away.
pub fn to_share(summary: &Summary, look: Look) -> String {
    let header = &summary.header;
    let mut lines = vec![game_line(header)];
    if !header.setup().is_contest() {
        lines.push(result_line(summary, look));
    }
    if let Some(seed) = header.seed_to_share() {
        lines.push(format!("Play it: {}", deal_command(header.setup(), seed)));
    }
    if let Some(puzzle) = header.spec.puzzle() {
        lines.push(format!("Play it: {}", puzzles::command(puzzle)));
    }
    lines.join("\n")
}

fn game_line(header: &Header) -> String {
    let game = describe_game(header.spec);
    match header.seed() {
        _ if let Some(day) = header.day() => format!("{game}, {}", daily_deal(header.setup(), day)),
        Some(seed) => format!("{game}, seed {seed}"),
        None => game,
    }
}

/// Such as `9 turns`, after the stars that they earned.
pub(crate) fn result_line(summary: &Summary, look: Look) -> String {
    let header = &summary.header;
    let mut line = score(header.setup(), header.progress.score);
    if let Some(earned) = summary.stars {
        line = format!("{} {line}", stars(earned, look));
    }
    if let Some(end) = PuzzleEnd::of(header) {
        line += &format!(". {}", puzzles::end(end));
    } else if summary.is_won && !header.setup().counts_turns() {
        line += ", board cleared";
    }
    let marks = marks(header).join(", ");
    if !marks.is_empty() {
        line += &format!(" (with {marks})");
    }
    line
}

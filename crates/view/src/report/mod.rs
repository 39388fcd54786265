//! Text about whole games: replays, scores and the commands that lead back to a game.

mod coach;
mod replay;
mod scores;

pub use coach::{REVIEWING, hint, memory_review, review, solved};
pub(crate) use coach::{costliest, slips};
pub use replay::write_replay;
pub(crate) use scores::NO_SCORES;
pub use scores::{ScoreRow, ScoreTable, scores};

use std::path::Path;

use model::memory::FirstCard;
use model::notation::escape;
use model::record::{Header, Setup, Standing};

use crate::words::count;

/// Such as `gravity 7x8, 5 swaps, 4 colors`.
pub(crate) fn setup(setup: Setup) -> String {
    let details = match setup {
        Setup::SameGame { swaps, colors, clearable, .. } => {
            let swaps = swaps.map(|swaps| count(swaps, "swap") + ", ").unwrap_or_default();
            swaps + &count(colors.count(), "color") + if clearable { ", clearable" } else { "" }
        }
        Setup::Memory { first_card, .. } => format!("first card {first_card}"),
    };
    format!("{} {}, {details}", setup.name(), setup.size())
}

/// The first sentence of a game's rules.
pub fn tagline(summary: &str) -> &str {
    summary.split(". ").next().unwrap_or(summary)
}

/// Such as `12 points` or `9 turns`.
pub(crate) fn score(setup: Setup, score: i64) -> String {
    count(score, if setup.game_type().is_some() { "point" } else { "turn" })
}

/// After the full screen: the result, and how to get back to the game and to share its deal.
pub fn farewell(Header { origin, standing }: Header, record: Option<&Path>) -> String {
    let state = if standing.finished { "finished with" } else { "left at" };
    let mut lines =
        vec![format!("{}: {state} {}.", setup(origin.setup), score(origin.setup, standing.score))];
    lines.extend(record.map(|path| {
        if standing.finished {
            format!("Replay it: samegame replay {}", path_argument(path))
        } else {
            how_to_resume(path)
        }
    }));
    lines.extend(
        origin
            .deal
            .seed()
            .map(|seed| format!("Share this deal: {}", deal_command(origin.setup, seed))),
    );
    lines.join("\n")
}

/// The way back to an unfinished game.
pub fn how_to_resume(record: &Path) -> String {
    format!("Resume with: samegame resume {}", path_argument(record))
}

/// Names a deal by the command that repeats it.
pub fn this_deal(setup: Setup, seed: u64) -> String {
    format!("This deal: {}", deal_command(setup, seed))
}

/// The command that deals this game again.
fn deal_command(setup: Setup, seed: u64) -> String {
    let details = match setup {
        Setup::SameGame { game_type, swaps, colors, clearable, .. } => {
            let swaps = swaps.map(|swaps| format!(" {swaps}")).unwrap_or_default();
            let other_colors = (colors != game_type.default_colors())
                .then(|| format!(" --colors {}", colors.count()));
            swaps + &other_colors.unwrap_or_default() + if clearable { " --clearable" } else { "" }
        }
        Setup::Memory { first_card: FirstCard::Hidden, .. } => String::new(),
        Setup::Memory { first_card, .. } => format!(" --first-card {first_card}"),
    };
    format!(
        "samegame {} {} {}{details} --seed {seed}",
        setup.name(),
        setup.size().rows(),
        setup.size().cols()
    )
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

/// `undo`, `hints`, both or nothing.
pub(crate) fn marks(standing: Standing) -> String {
    let marks = [(standing.used_undo, "undo"), (standing.used_hints, "hints")];
    marks.into_iter().filter_map(|(used, mark)| used.then_some(mark)).collect::<Vec<_>>().join(", ")
}

//! The result of a game, to show and to share.

use model::record::date;
use model::scores::{MAX_STARS, Summary};

use super::scores::{marks, score};
use super::setup::{deal_command, describe};
use crate::{Charset, Look};

/// After the key that copies a result. A terminal never tells whether it did.
pub const COPIED: &str = "Copied, if your terminal allows it. It is also printed when you leave.";

/// Such as `★★☆`.
fn stars(stars: u8, look: Look) -> String {
    let [earned, missed] =
        if look.charset == Charset::Unicode { ["★", "☆"] } else { ["*", "-"] };
    earned.repeat(stars.into()) + &missed.repeat(MAX_STARS.saturating_sub(stars).into())
}

/// The line below a review.
pub fn earned(earned: u8, look: Look) -> String {
    format!("Stars: {}", stars(earned, look))
}

/// A few lines for friends. They tell how to get the same deal, and give no move away.
pub fn to_share(Summary { header, stars: earned, is_won }: Summary, look: Look) -> String {
    let deal = match header.seed() {
        _ if header.is_daily() => format!(", daily deal of {}", date(header.started)),
        Some(seed) => format!(", seed {seed}"),
        None => String::new(),
    };
    let is_cleared = is_won && !header.setup().counts_turns();
    let marks = marks(header.progress);
    let result = [
        earned.map(|earned| stars(earned, look) + " "),
        Some(score(header.setup(), header.progress.score)),
        is_cleared.then(|| ", board cleared".into()),
        (!marks.is_empty()).then(|| format!(" (with {marks})")),
    ];
    let lines = [
        Some(format!("{}{deal}", describe(header.setup()))),
        (!header.setup().is_contest()).then(|| result.into_iter().flatten().collect()),
        header.seed().map(|seed| format!("Play it: {}", deal_command(header.setup(), seed))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

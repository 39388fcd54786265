//! Small pieces of English that the text and the full screen share.

use std::fmt::Display;

use model::{Effect, Outcome};

/// A space at which [`wrap`] must not break.
pub(crate) const NO_BREAK: &str = "\u{a0}";

/// `1 turn`, `2 turns`.
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// What a move scores, part by part; empty if it scores nothing.
pub(crate) fn scoring(outcome: &Outcome) -> String {
    let parts = outcome.effects().iter().filter_map(|effect| match effect {
        Effect::Matched { cells, points } => {
            Some(format!("{}, {points:+}", count(cells.len(), "piece")))
        }
        Effect::AutoMatched { cells, points } => {
            Some(format!("{} matched by themselves, {points:+}", cells.len()))
        }
        Effect::Ended { points } if *points > 0 => Some(format!("bonus {points:+}")),
        Effect::Ended { points } => Some(format!("ends the game, {points:+}")),
        _ => None,
    });
    parts.collect::<Vec<_>>().join("; ")
}

/// Breaks `text` into lines of at most `width` columns, between words where it can.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    // Options such as --first-card must not be split at their hyphens.
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().map(|line| line.replace(NO_BREAK, " ")).collect()
}

pub(crate) fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}

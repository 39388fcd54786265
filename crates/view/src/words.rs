//! Small pieces of English that the text and the full screen share.

use std::fmt::Display;

use model::{Effect, Outcome};

/// Stands for a space at which [`wrap`] must not break.
pub(crate) const TIE: &str = "\u{a0}";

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

/// Breaks `text` into lines of at most `width` characters, between words where it can.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace().map(|word| word.replace(TIE, " ")) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                line.extend([" ", &word])
            }
            _ => lines.push(word),
        }
    }
    lines
}

pub(crate) fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}

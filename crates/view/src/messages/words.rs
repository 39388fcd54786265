//! Small pieces of English that the text and the full screen share.

use std::fmt::Display;
use std::time::Duration;

use model::{Effect, Outcome};
use records::spec::Setup;

/// `1 turn`, `2 turns`.
pub fn count(number: impl Display, noun: &str) -> String {
    format!("{number} {}", noun_for(&number, noun))
}

/// `turn` for 1, and `turns` for any other number.
fn noun_for(number: impl Display, noun: &str) -> String {
    if number.to_string() == "1" { noun.into() } else { format!("{noun}s") }
}

/// The word after a score, such as `points` or `turn`.
pub(crate) fn score_unit(setup: Setup, score: i64) -> String {
    noun_for(score, if setup.counts_turns() { "turn" } else { "point" })
}

/// `text` with a capital as its first letter.
pub(crate) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), characters.as_str()),
        None => String::new(),
    }
}

/// What a move scores, part by part; `None` if it scores nothing.
pub(crate) fn scoring(outcome: &Outcome) -> Option<String> {
    let parts: Vec<_> = outcome.effects().iter().filter_map(effect_scoring).collect();
    if parts.is_empty() { None } else { Some(parts.join("; ")) }
}

fn effect_scoring(effect: &Effect) -> Option<String> {
    match effect {
        Effect::Matched { cells, points } => {
            Some(format!("{}, {points:+}", count(cells.len(), "piece")))
        }
        Effect::AutoMatched { cells, points } => {
            Some(format!("{} matched by themselves, {points:+}", cells.len()))
        }
        Effect::Ended { points } if *points > 0 => Some(format!("bonus {points:+}")),
        Effect::Ended { points } => Some(format!("ends the game, {points:+}")),
        _ => None,
    }
}

/// Such as `0:07`, `12:34` or `1:02:03`.
pub(crate) fn clock(time: Duration) -> String {
    let seconds = time.as_secs() % 60;
    let minutes = time.as_secs() / 60 % 60;
    match time.as_secs() / 3600 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

//! Small pieces of English that the text and the full screen share.

use std::fmt::Display;

use model::{Effect, Outcome};

/// `1 turn`, `2 turns`.
pub fn count(number: impl Display, noun: &str) -> String {
    format!("{number} {}", noun_for(&number, noun))
}

/// `turn` for 1, and `turns` for any other number.
pub fn noun_for(number: impl Display, noun: &str) -> String {
    if number.to_string() == "1" { noun.into() } else { format!("{noun}s") }
}

/// `text` with a capital as its first letter.
pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), characters.as_str()),
        None => String::new(),
    }
}

/// What a move scores, part by part; `None` if it scores nothing.
pub fn scoring(outcome: &Outcome) -> Option<String> {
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

//! What can be wrong with the text of the settings.

use model::SetupError;
use model::notation::excerpt;

use super::MAX_BYTES;
use super::values::to_toml;
use crate::spec::Allowed;

const NOT_SETUPS: &str = "each setup must be a table under [[setups]]";
const NOT_A_DECK: &str = "a deck is a table under [[decks]], with a path in quotes; \
    it may have player, separator and columns in quotes, header and html as true or false, and a number skipped";

/// Why a text cannot be read at all, or cannot take a change.
#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error("line {line}: {message}")]
    NotToml { line: usize, message: String },
    #[error("{NOT_SETUPS}")]
    NotSetups,
    #[error("{NOT_A_DECK}")]
    NotDecks,
    #[error("{0} is a table in the file")]
    KeyIsTable(&'static str),
    #[error("it would damage the file")]
    WouldDamage,
    #[error("the file would pass the limit of {} MiB", MAX_BYTES >> 20)]
    WouldBeTooLarge,
}

/// A key or a table that was passed over.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Fault {
    pub(super) line: usize,
    pub(super) cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("unknown key '{}'; use {}", excerpt(key), one_of(known))]
    UnknownKey { key: String, known: Vec<&'static str> },
    #[error("{key} must be {}", as_typed(allowed))]
    BadValue { key: &'static str, allowed: Allowed },
    #[error("the value of {0} must not be in quotes")]
    Quoted(&'static str),
    #[error("{key} must be one text in quotes, such as \"{example}\"")]
    NotText { key: &'static str, example: &'static str },
    #[error("{key}: {error}")]
    BadText { key: &'static str, error: SetupError },
    #[error("{NOT_SETUPS}")]
    NotSetups,
    #[error("{NOT_A_DECK}")]
    NotADeck,
    #[error("only the first setup of {0} is used")]
    RepeatedGame(&'static str),
}

/// The values as they are typed in the file.
fn as_typed(allowed: &Allowed) -> String {
    match allowed {
        Allowed::Numbers(range) => format!("a number from {} to {}", range.start(), range.end()),
        Allowed::Choices(choices) => {
            let typed: Vec<_> = choices.iter().copied().map(to_toml).collect();
            one_of(&typed)
        }
    }
}

/// Lists the choices as in "a, b or c".
fn one_of(choices: &[impl ToString]) -> String {
    let words: Vec<_> = choices.iter().map(ToString::to_string).collect();
    match words.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

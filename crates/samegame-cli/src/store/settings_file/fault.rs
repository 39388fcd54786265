//! What can be wrong in a file that parses, and how the player is told.

use model::SetupError;
use model::notation::excerpt;
use records::settings::TextSetting;
use records::spec::Allowed;

use super::syntax;

pub(super) const NOT_SETUPS: &str = "each setup must be a table under [[setups]]";

/// Something that was passed over.
#[derive(Debug)]
pub(super) struct Fault {
    /// Where it is in the text, in bytes.
    pub(super) offset: usize,
    pub(super) cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    BadValue {
        key: &'static str,
        allowed: Allowed,
    },
    /// The value of this key is an allowed number or flag, but written as a string.
    Quoted(&'static str),
    /// The value of a typed setting is not a string.
    NotText(TextSetting),
    BadText {
        key: &'static str,
        error: SetupError,
    },
    /// `setups`, or something in it, is not a table in a list.
    NotSetups,
    /// A setup further up is for the same game.
    RepeatedGame(&'static str),
}

impl Fault {
    /// Its line in `text`, and what is allowed there.
    pub(super) fn describe(&self, text: &str) -> String {
        let cause = match &self.cause {
            Cause::UnknownKey { key, known } => {
                format!("unknown key '{}'; use {}", excerpt(key), one_of(known))
            }
            Cause::BadValue { key, allowed } => format!("{key} must be {}", values(allowed)),
            Cause::Quoted(key) => format!("the value of {key} must not be in quotes"),
            Cause::NotText(setting) => {
                let (key, example) = (setting.key(), setting.example());
                format!("{key} must be one text in quotes, such as \"{example}\"")
            }
            Cause::BadText { key, error } => format!("{key}: {error}"),
            Cause::NotSetups => NOT_SETUPS.into(),
            Cause::RepeatedGame(game) => format!("only the first setup of {game} is used"),
        };
        format!("line {}: {cause}", syntax::line_number(text, self.offset))
    }
}

/// The values as they are typed in the file.
fn values(allowed: &Allowed) -> String {
    match allowed {
        Allowed::Numbers(range) => format!("a number from {} to {}", range.start(), range.end()),
        Allowed::Choices(choices) => {
            let typed: Vec<_> = choices.iter().copied().map(syntax::to_toml).collect();
            one_of(&typed)
        }
    }
}

/// "a, b or c".
fn one_of(choices: &[impl ToString]) -> String {
    let words: Vec<_> = choices.iter().map(ToString::to_string).collect();
    match words.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

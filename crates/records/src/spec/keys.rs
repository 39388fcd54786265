//! The keys and values in which records, settings and JSON spell a setup.

use std::fmt;
use std::ops::RangeInclusive;

use model::notation::natural;
use strum::{IntoStaticStr, VariantArray};

/// One setting of a game. They are written in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Key {
    /// The height of the board.
    Rows,
    /// Its width.
    Cols,
    /// The swaps at the start.
    Swaps,
    /// The colours dealt.
    Colors,
    /// Whether the board is sure to be clearable.
    Clearable,
    /// Whether the first card of a turn shows.
    FirstCard,
    /// What the cards show.
    Deck,
    /// How many people play.
    People,
    /// The computer's level.
    Computer,
}

impl Key {
    /// Its name in settings and JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a key is set to. It prints as a record spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A count.
    Number(usize),
    /// On or off.
    Flag(bool),
    /// One of a few choices.
    Name(&'static str),
    /// None of those choices, as when no computer plays.
    None,
}

impl Value {
    /// The number, if it is one.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// How it is spelled, unless it is a number.
    fn word(self) -> Option<&'static str> {
        match self {
            Self::Number(_) => None,
            Self::Flag(true) => Some("yes"),
            Self::Flag(false) => Some("no"),
            Self::Name(name) => Some(name),
            Self::None => Some("none"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            _ => f.pad(self.word().unwrap_or_default()),
        }
    }
}

/// The values that a key takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    /// Any number in this range.
    Numbers(RangeInclusive<usize>),
    /// One of these, none of which is a number.
    Choices(Vec<Value>),
}

impl Allowed {
    /// Off and on.
    pub fn flags() -> Self {
        Self::Choices(vec![Value::Flag(false), Value::Flag(true)])
    }

    /// Whether `value` is one of them.
    pub fn contains(&self, value: Value) -> bool {
        match self {
            Self::Numbers(range) => value.number().is_some_and(|number| range.contains(&number)),
            Self::Choices(choices) => choices.contains(&value),
        }
    }

    /// The one of them that `text` spells.
    pub fn parse(&self, text: &str) -> Option<Value> {
        match self {
            Self::Numbers(range) => {
                let number = natural(text)?;
                range.contains(&number).then_some(Value::Number(number))
            }
            Self::Choices(choices) => {
                choices.iter().copied().find(|choice| choice.word() == Some(text))
            }
        }
    }
}

/// Why a key cannot be set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyError {
    /// The game has no such setting.
    NotInGame,
    /// The value is none of these.
    NotAllowed(Allowed),
}

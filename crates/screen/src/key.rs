//! The keys, and their names on a button and in the help.

use std::fmt;

/// A key, as the keymap knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the key of that name")]
pub enum Key {
    /// A character, in either letter case.
    Char(char),
    /// Any of 0 to 9.
    Digit,
    Enter,
    Esc,
    Left,
    Up,
    Right,
    Down,
    Home,
    End,
    PgUp,
    PgDn,
    Tab,
    ShiftTab,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ShiftTab => f.write_str("Shift-Tab"),
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(character) => write!(f, "{character}"),
            Self::Digit => f.write_str("1-9"),
            // The other keys are called what their variants are.
            named => write!(f, "{named:?}"),
        }
    }
}

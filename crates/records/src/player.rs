//! Who plays.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use model::SetupError;
use model::memory::Players;
use model::notation::{excerpt, one_line};

/// A player's name, on one line and without control codes. Letter case
/// does not make another name.
#[derive(Clone, Debug)]
pub struct PlayerName(String);

impl PlayerName {
    /// The name in `text`; `None` if that is blank.
    ///
    /// # Errors
    ///
    /// The name is too long.
    pub fn unless_blank(text: &str) -> Result<Option<Self>, SetupError> {
        if text.trim().is_empty() { Ok(None) } else { text.parse().map(Some) }
    }

    /// Whether `name` is this one.
    pub fn is(&self, name: &str) -> bool {
        self.0 == name || self.0.to_lowercase() == name.to_lowercase()
    }
}

impl PartialEq for PlayerName {
    fn eq(&self, other: &Self) -> bool {
        self.is(&other.0)
    }
}

impl Eq for PlayerName {}

impl Hash for PlayerName {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_lowercase().hash(state);
    }
}

impl FromStr for PlayerName {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let name = one_line(text);
        if !(1..=Players::MAX_NAME).contains(&name.chars().count()) {
            return Err(SetupError::Name(excerpt(&name)));
        }
        Ok(Self(name))
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

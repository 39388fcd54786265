//! The names that people go by at the table.

use std::fmt;
use std::str::FromStr;

use crate::SetupError;
use crate::notation::{excerpt, one_line};

/// The most players, the computer included.
pub(super) const MAX_PLAYERS: usize = 6;
/// The most characters in a name.
pub(super) const MAX_NAME: usize = 30;
/// The comma as Latin, Chinese, Japanese and Arabic keyboards type it.
const COMMAS: [char; 4] = [',', '，', '、', '،'];

/// Up to six different names, in the order of their turns. It is written with commas.
///
/// ```
/// let names: model::memory::Names = "Ann, Ben".parse()?;
/// assert_eq!(names.for_people(3), ["Ann", "Ben", "Player 3"]);
/// # Ok::<(), model::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Vec<String>);

impl Names {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The first of them, for this many people. Whoever has no name gets a number.
    pub fn for_people(&self, people: usize) -> Vec<String> {
        let mut names: Vec<_> = self.0.iter().take(people).cloned().collect();
        names.extend((names.len() + 1..=people).map(|number| format!("Player {number}")));
        names
    }
}

impl FromStr for Names {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let names: Vec<_> = list_items(text).take(MAX_PLAYERS + 1).collect();
        if names.len() > MAX_PLAYERS {
            return Err(SetupError::Players);
        }
        check(&names)?;
        Ok(Self(names))
    }
}

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(", "))
    }
}

/// What stands between the commas of `text`, without the empty items.
pub(super) fn list_items(text: &str) -> impl Iterator<Item = String> {
    text.split(COMMAS).map(one_line).filter(|item| !item.is_empty())
}

/// Names that differ only in letter case count as the same.
pub(super) fn is_same(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

/// Each name must have a valid length, and differ from the others.
pub(super) fn check(names: &[String]) -> Result<(), SetupError> {
    for (index, name) in names.iter().enumerate() {
        let is_taken = names[..index].iter().any(|other| is_same(name, other));
        let has_valid_length = (1..=MAX_NAME).contains(&name.chars().count());
        if is_taken || !has_valid_length {
            return Err(SetupError::Name(excerpt(name)));
        }
    }
    Ok(())
}

use std::fmt;

/// Whether the first card of a turn shows before the second is chosen.
///
/// ```
/// use model::memory::FirstCard;
///
/// assert_eq!(FirstCard::from_name("shown"), Some(FirstCard::Shown));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FirstCard {
    /// Both cards are turned up together.
    Hidden,
    /// The easier game.
    Shown,
}

impl FirstCard {
    /// The choice that players call `name`: `hidden` or `shown`.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Hidden, Self::Shown].into_iter().find(|choice| choice.to_string() == name)
    }
}

impl fmt::Display for FirstCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hidden => "hidden",
            Self::Shown => "shown",
        })
    }
}

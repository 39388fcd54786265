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
    /// Both choices, from the easier.
    pub const ALL: [Self; 2] = [Self::Shown, Self::Hidden];

    /// The choice that players call `name`: `hidden` or `shown`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.name() == name)
    }

    /// The name that players type.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hidden => "hidden",
            Self::Shown => "shown",
        }
    }
}

impl fmt::Display for FirstCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

use std::fmt;

/// Which deck a game is played with.
///
/// ```
/// assert_eq!(model::memory::DeckKind::from_name("sums"), Some(model::memory::DeckKind::Sums));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DeckKind {
    /// Each card shows its value.
    #[default]
    Numbers,
    /// `A` pairs with `a`.
    Letters,
    /// Each picture is on two cards.
    Animals,
    /// `3+4` pairs with `7`.
    Sums,
    /// A player's own pairs.
    Own,
    /// Each of 24 simple pictures is on two cards, which have its name as their face.
    Shapes,
}

impl DeckKind {
    /// The decks that need no file.
    pub const BUILT_IN: &'static [Self] =
        &[Self::Numbers, Self::Letters, Self::Animals, Self::Shapes, Self::Sums];

    /// The name that players type or read.
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Letters => "letters",
            Self::Animals => "animals",
            Self::Shapes => "shapes",
            Self::Sums => "sums",
            Self::Own => "own",
        }
    }

    /// The built-in deck that players call `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::BUILT_IN.iter().copied().find(|kind| kind.name() == name)
    }
}

impl fmt::Display for DeckKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

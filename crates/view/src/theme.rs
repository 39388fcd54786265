//! The themes of the full screen.

/// How the pieces are drawn on the full screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Each colour's shape in a darker tone of it.
    #[default]
    Tone,
    /// The shapes in black or white, for those who cannot tell the colours apart.
    Shapes,
    /// Colour alone. Without colour, it has the shapes.
    Plain,
    /// Each colour's letter, as in line mode.
    Letters,
}

impl Theme {
    /// In the order in which a key goes through them.
    pub const ALL: [Self; 4] = [Self::Tone, Self::Shapes, Self::Plain, Self::Letters];

    /// The name that players type.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tone => "tone",
            Self::Shapes => "shapes",
            Self::Plain => "plain",
            Self::Letters => "letters",
        }
    }

    /// The theme that players call `name`, in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(name))
    }

    /// The one after it, or after the last the first.
    #[must_use]
    pub fn next(self) -> Self {
        match self {
            Self::Tone => Self::Shapes,
            Self::Shapes => Self::Plain,
            Self::Plain => Self::Letters,
            Self::Letters => Self::Tone,
        }
    }
}

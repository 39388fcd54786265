//! What the menu offers.

use model::record::{Header, Setup};
use model::scores::Streak;

/// The rows of the menu, and which one is selected.
#[derive(Clone, Debug)]
pub struct Menu {
    /// From the top.
    pub items: Vec<MenuItem>,
    /// An index into `items`.
    pub selected: usize,
    /// The game that has been chosen.
    pub setup: Setup,
}

/// One row of the menu.
#[derive(Clone, Debug)]
pub enum MenuItem {
    /// Goes on with this unfinished game.
    Continue(Header),
    /// Starts the chosen game.
    Play,
    /// Starts today's deal of it. The streak is missing until the records have been read.
    Daily(Option<Streak>),
    /// Changes something.
    Field(Field, Value),
}

/// Something that the menu can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the labels and the help below say what each one is")]
pub enum Field {
    Game,
    Level,
    Rows,
    Columns,
    Swaps,
    Colors,
    Clearable,
    FirstCard,
    Seed,
    Players,
    Computer,
    Deck,
    Theme,
    Animation,
    ViKeys,
}

/// What a field is set to.
#[derive(Clone, Debug)]
pub enum Value {
    /// One of these names, by its index.
    Choice(Vec<String>, usize),
    /// A number. Only the seed can be without one.
    Number(Option<u64>),
}

impl Value {
    /// The last of the levels.
    pub const CUSTOM: &str = "custom";
    /// The first choice for the computer.
    pub const NONE: &str = "none";

    /// The first choice is off, and the second on.
    pub fn switch(is_on: bool) -> Self {
        Self::Choice(vec!["off".into(), "on".into()], is_on.into())
    }
}

impl Field {
    /// Whether it is about the screen and the keys, and not about the game.
    pub fn is_preference(self) -> bool {
        matches!(self, Self::Theme | Self::Animation | Self::ViKeys)
    }

    pub(super) fn label(self) -> String {
        match self {
            Self::FirstCard => "First card".into(),
            Self::ViKeys => "Vi keys".into(),
            _ => format!("{self:?}"),
        }
    }

    pub(super) fn help(self) -> &'static str {
        match self {
            Self::Game => "Left and Right choose the game.",
            Self::Level => {
                "Left and Right choose the level, and Enter plays. Custom has every option."
            }
            Self::Rows | Self::Columns | Self::Swaps => {
                "Left and Right change it, or type a number."
            }
            Self::Colors => "With fewer colors, the blocks are larger.",
            Self::Clearable => "A clearable board can be emptied, for 1000 points.",
            Self::FirstCard => {
                "Shown is easier: you see the first card before you pick the second."
            }
            Self::Seed => "Type a number. A seed deals the same board for everyone.",
            Self::Players => "The people who take turns at this keyboard.",
            Self::Computer => "Easy forgets like a small child. Perfect forgets nothing.",
            Self::Deck => "For cards of your own: samegame memory --deck FILE",
            Self::Theme => {
                "Shapes is the clearest for color-blind players. v changes it in a game."
            }
            Self::Animation => "With it off, each move shows at once.",
            Self::ViKeys => "With them on, h, j, k and l move, and the hint is on i.",
        }
    }
}

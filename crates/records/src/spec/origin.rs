//! Where a starting board comes from.

use std::fmt;

use model::notation::natural;

/// Where a starting board comes from. It prints as a record spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// Dealt from this seed.
    Seed(u64),
    /// The colours in order.
    Ordered,
    /// Given by the player.
    Given,
    /// Cards that the player gave, shuffled by this seed for a later game of the run.
    Reshuffled(u64),
    /// The puzzle with this number.
    Puzzle(usize),
}

impl Origin {
    /// The seed that deals this board to anyone, if there is one.
    pub fn seed(self) -> Option<u64> {
        match self {
            Self::Seed(seed) => Some(seed),
            Self::Ordered | Self::Given | Self::Reshuffled(_) | Self::Puzzle(_) => None,
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text.split_once(' ') {
            Some(("seed", seed)) => natural(seed).map(Self::Seed),
            Some(("reshuffled", seed)) => natural(seed).map(Self::Reshuffled),
            Some(("puzzle", number)) => natural(number).map(Self::Puzzle),
            None if text == "ordered" => Some(Self::Ordered),
            None if text == "given" => Some(Self::Given),
            _ => None,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seed(seed) => write!(f, "seed {seed}"),
            Self::Ordered => f.write_str("ordered"),
            Self::Given => f.write_str("given"),
            Self::Reshuffled(seed) => write!(f, "reshuffled {seed}"),
            Self::Puzzle(number) => write!(f, "puzzle {number}"),
        }
    }
}

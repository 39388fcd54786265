//! Which game this is.
//!
//! Arguments, the menu, settings and records each make a [`Setup`], one [`Key`] at a time.
//! [`GameSpec::new`] checks it together with an [`Origin`], and [`GameSpec::start`] starts the game.

mod memory;
mod samegame;
mod setup;

use std::fmt;

use model::SetupError;
use model::notation::natural;

use crate::puzzles::ladder::Puzzle;

pub use memory::{MemorySetup, MemorySupplies};
pub use samegame::SameGameSetup;
pub use setup::{Allowed, Key, KeyError, Setup, Value};

/// Which game this is. Every value can be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameSpec {
    setup: Setup,
    origin: Origin,
}

impl GameSpec {
    /// The one check of every game, wherever its settings came from.
    ///
    /// # Errors
    ///
    /// Settings that are past their limits, or that do not go with each other or with `origin`.
    pub fn new(setup: impl Into<Setup>, origin: Origin) -> Result<Self, SetupError> {
        let setup = setup.into();
        match setup {
            Setup::SameGame(setup) => setup.check(origin)?,
            Setup::Memory(setup) => setup.check(origin)?,
        }
        if let Origin::Puzzle(number) = origin
            && !Puzzle::numbered(number).is_ok_and(|puzzle| setup == puzzle.setup.into())
        {
            return Err(SetupError::Mismatch);
        }
        Ok(Self { setup, origin })
    }

    /// A try at `puzzle`.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self { setup: puzzle.setup.into(), origin: Origin::Puzzle(puzzle.number) }
    }

    /// The puzzle that it is a try at, if it is one.
    pub fn puzzle(self) -> Option<&'static Puzzle> {
        let Origin::Puzzle(number) = self.origin else { return None };
        Puzzle::numbered(number).ok()
    }

    /// The game and its settings.
    pub fn setup(self) -> Setup {
        self.setup
    }

    /// Where the board comes from.
    pub fn origin(self) -> Origin {
        self.origin
    }

    /// The game before its first move.
    ///
    /// # Errors
    ///
    /// Supplies that are missing or do not fit, such as an own deck with too few pairs.
    pub fn start<G: Playable>(self, supplies: G::Supplies) -> Result<G, SetupError> {
        G::from_spec(self, supplies)
    }

    /// The game that follows this one in a run, dealt from `seed`.
    ///
    /// # Errors
    ///
    /// Settings that no seed can deal.
    pub fn next(self, seed: u64) -> Result<Self, SetupError> {
        let origin = match (self.setup, self.origin) {
            // Cards that the player gave are shuffled, and are still theirs.
            (Setup::Memory(_), Origin::Given | Origin::Reshuffled(_)) => Origin::Reshuffled(seed),
            _ => Origin::Seed(seed),
        };
        Self::new(self.setup, origin)
    }

    /// What another try at this deal has in common with it; `None` if that cannot be told.
    pub fn identity(self) -> Option<DealId> {
        match (self.setup, self.origin) {
            (_, Origin::Puzzle(number)) => Some(DealId::Puzzle(number)),
            (Setup::SameGame(_), origin) => Some(DealId::Board(self.setup, origin.seed()?)),
            (Setup::Memory(setup), Origin::Seed(seed) | Origin::Reshuffled(seed)) => {
                Some(DealId::Cards { count: setup.size.cells(), seed })
            }
            (Setup::Memory(_), Origin::Ordered | Origin::Given) => None,
        }
    }
}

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

/// Tells one deal from another. Two tries at the same deal have the same ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DealId {
    /// A SameGame board under one set of rules.
    Board(Setup, u64),
    /// The puzzle with this number.
    Puzzle(usize),
    /// A seed moves the cards alike, row by row, whatever their values and the other settings are.
    /// So 2×8 is the same deal as 4×4.
    Cards {
        /// How many there are.
        count: usize,
        /// What shuffled them.
        seed: u64,
    },
}

impl DealId {
    /// Whether the point of the game is to find the deal out, so that a repeat proves nothing.
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Cards { .. } | Self::Puzzle(_))
    }
}

/// A kind of game that a [`GameSpec`] starts: SameGame's `History`, or a `MemoryGame`.
pub trait Playable: Sized {
    /// What a player can bring that no key holds, such as a board.
    type Supplies: Default;

    /// What [`GameSpec::start`] does for this kind of game.
    ///
    /// # Errors
    ///
    /// Those of [`GameSpec::start`].
    fn from_spec(spec: GameSpec, supplies: Self::Supplies) -> Result<Self, SetupError>;

    /// What the next game of a run takes over from this one. It is dealt from `seed`, as `next` says.
    fn supplies_for(&self, next: GameSpec, seed: u64) -> Self::Supplies;
}

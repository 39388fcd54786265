//! Saved games: one plain-text format for both games, specified in `docs/records.md`.
//!
//! A record is a start and its moves. Reading one plays the moves, so no score is taken on trust.

mod header;
mod read;
mod setup;
mod write;

pub use header::{Header, Origin, Standing, daily_seed, date};
pub use setup::{Deal, Setup};
pub use write::Recorded;

use crate::History;
use crate::memory::MemoryGame;

/// The size of the largest record, in bytes. The longest possible game needs less.
pub const MAX_RECORD_BYTES: usize = 32 << 20;

/// A game of either kind.
#[derive(Clone, Debug)]
pub enum AnyGame {
    /// Any variant of SameGame.
    SameGame(History),
    /// The card game.
    Memory(MemoryGame),
}

impl AnyGame {
    /// The game, as far as a record cares.
    pub fn recorded(&self) -> &dyn Recorded {
        match self {
            Self::SameGame(history) => history,
            Self::Memory(game) => game,
        }
    }
}

/// A game and where it came from.
#[derive(Clone, Debug)]
pub struct Record {
    /// Its settings, deal and date.
    pub origin: Origin,
    /// The game after its last move.
    pub game: AnyGame,
}

impl Record {
    /// The header that it is written with.
    pub fn header(&self) -> Header {
        Header { origin: self.origin, standing: self.game.recorded().standing() }
    }
}

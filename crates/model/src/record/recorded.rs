//! A game with its origin, and what a record needs from either kind of game.

use std::fmt::{self, Debug};

use jiff::Timestamp;

use super::{Deal, Header, Progress, Setup};
use crate::SetupError;

/// A kind of game that can be saved: SameGame's `History`, or a `MemoryGame`.
pub trait Recorded: Clone + Debug {
    /// Its settings.
    type Setup: Copy + Debug + Into<Setup>;

    /// Its score and marks.
    fn progress(&self) -> Progress;

    /// Notes that the player had a hint.
    fn mark_hinted(&mut self);

    /// The game that follows `record` in a run, dealt from `seed`.
    ///
    /// # Errors
    ///
    /// Settings that no seed can deal.
    fn next_deal(record: &Record<Self>, seed: u64) -> Result<(Deal, Self), SetupError>;

    /// Writes the lines between the header and `end`.
    ///
    /// # Errors
    ///
    /// The formatter's.
    fn write_body(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

/// A game and where it came from. It prints as the text of its file.
#[derive(Clone, Debug)]
pub struct Record<G: Recorded> {
    /// The settings.
    pub setup: G::Setup,
    /// Where the board came from.
    pub deal: Deal,
    /// When the game started.
    pub started: Timestamp,
    /// The game after its last move.
    pub game: G,
}

impl<G: Recorded> Record<G> {
    /// The header that it is written with.
    pub fn header(&self) -> Header {
        let Self { setup, deal, started, .. } = *self;
        Header { setup: setup.into(), deal, started, progress: self.game.progress() }
    }
}

impl<G: Recorded> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.header())?;
        self.game.write_body(f)?;
        writeln!(f, "end")
    }
}

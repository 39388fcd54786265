use super::{FirstCard, MemoryBoard, MemoryGame};
use crate::{SetupError, Size};

/// The settings of a game of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MemorySetup {
    /// The rows and columns.
    pub size: Size,
    /// Whether the first card of a turn shows.
    pub first_card: FirstCard,
}

impl MemorySetup {
    /// The game that `seed` deals.
    ///
    /// # Errors
    ///
    /// A size that no board can have.
    pub fn deal(self, seed: u64) -> Result<MemoryGame, SetupError> {
        Ok(MemoryGame::new(MemoryBoard::new(self.size)?, self.first_card).reshuffled(seed))
    }
}

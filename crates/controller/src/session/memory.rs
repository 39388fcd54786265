//! What a session does for memory.

use model::Position;
use model::memory::{MemoryGame, MemoryHint, Pick, PickRefusal};
use model::scores::Summary;

use super::Session;

impl Session<MemoryGame> {
    /// Picks a card. The game is saved before the card is seen, so quitting gives no free look.
    ///
    /// # Errors
    ///
    /// A [`PickRefusal`], and then nothing has changed.
    pub fn pick(&mut self, at: Position) -> Result<Pick, PickRefusal> {
        let pick = self.record.game.pick(at)?;
        self.save();
        Ok(pick)
    }

    /// How the game went, once it is over.
    pub fn summary(&self) -> Option<Summary> {
        self.game().is_game_over().then(|| Summary::of_memory(self.header(), self.game()))
    }

    /// Turns a missed pair back down.
    pub fn turn_back(&mut self) {
        self.record.game.turn_back();
    }

    /// The card to pick next. The game is marked as having had a hint.
    pub fn hint(&mut self) -> Option<MemoryHint> {
        let hint = self.record.game.hint()?;
        self.save();
        Some(hint)
    }
}

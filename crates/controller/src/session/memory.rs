//! What a session does for memory.

use model::Position;
use model::memory::{MemoryGame, MemoryHint, Pair, Pick, PickRefusal};
use records::learning::Report;
use records::scores::{RunBest, Standing, Summary};

use super::backend::MemoryBackend;
use super::common::Session;
use crate::ports::Failure;

impl<B: MemoryBackend> Session<MemoryGame, B> {
    /// Picks a card. The game is saved before the card is seen, so quitting gives no free look.
    ///
    /// # Errors
    ///
    /// A [`PickRefusal`], and then nothing has changed.
    pub fn pick(&mut self, at: Position) -> Result<Pick, PickRefusal> {
        let pick = self.game.pick(at)?;
        self.save();
        Ok(pick)
    }

    /// Turns a missed pair back down.
    pub fn turn_back(&mut self) {
        self.game.turn_back();
    }

    /// The card to pick next. The game is marked as having had a hint.
    pub fn hint(&mut self) -> Option<MemoryHint> {
        let hint = self.game.hint()?;
        self.backend.save_hint(&self.game);
        Some(hint)
    }

    /// Starts another game with the same settings.
    ///
    /// # Errors
    ///
    /// Settings that no seed can deal.
    pub fn next_deal(&mut self) -> Result<(), Failure> {
        self.backend.next_deal(&mut self.game)
    }

    /// Whether it is a learning game.
    pub fn is_learning(&self) -> bool {
        self.saved_header().is_some_and(|header| header.facts.learning.is_some())
    }

    /// The pairs to look at before a learning game. After its first card they would be a free look.
    pub fn pairs_to_study(&self) -> Option<Vec<Pair>> {
        let mut pairs = self.game.pairs().to_vec();
        // Sorted, their order tells nothing about the cards.
        pairs.sort_unstable();
        (self.is_learning() && self.game.picks().is_empty()).then_some(pairs)
    }

    /// What a learning game taught, once it is over.
    pub fn report(&mut self) -> Option<Report> {
        if self.game.is_game_over() { self.backend.report(&self.game) } else { None }
    }

    /// How the finished game compares. One that is not kept is compared with the games of `run`.
    pub fn judge(&mut self, run: &mut RunBest) -> Standing {
        let earlier_best = match self.backend.rank() {
            Some(standing) if !standing.is_not_kept() => return standing,
            Some(standing) => standing.best.and_then(|turns| turns.try_into().ok()),
            None => self.backend.earlier_best(),
        };
        if let Some(earlier) = earlier_best {
            run.add(earlier);
        }
        run.add(self.game.table().turns())
    }

    /// Whether a person's finished game should be among the saved ones, and is not.
    pub fn was_not_kept(&mut self) -> bool {
        self.backend.rank().is_some_and(Standing::is_not_kept)
    }
}

impl Session<MemoryGame> {
    /// How the game went, once it is over.
    pub fn summary(&self) -> Option<Summary> {
        self.game.is_game_over().then(|| Summary::of_memory(self.header().clone(), &self.game))
    }
}

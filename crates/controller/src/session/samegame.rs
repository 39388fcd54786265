//! What a session does for SameGame: moves, undo, hints, reviews, watching and retrying.

use std::time::Duration;

use model::record::{Facts, Record};
use model::scores::Summary;
use model::{History, Mistake, Move, Outcome, Plan, Refusal, Review, SameGameState};

use super::backend::SameGameBackend;
use super::common::Session;
use crate::ports::{Failure, Pending};

/// A step forwards or backwards in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Plays a move.
    Play(Move),
    /// Takes the last move back.
    Undo,
    /// Plays the last move that was taken back.
    Redo,
}

impl<B: SameGameBackend> Session<History, B> {
    /// The board and the score now.
    pub fn position(&self) -> &dyn SameGameState {
        self.game.game()
    }

    /// Takes a step and saves the game. An undo has no outcome.
    ///
    /// # Errors
    ///
    /// The game's [`Refusal`], and then nothing has changed.
    pub fn step(&mut self, step: Step) -> Result<Option<Outcome>, Refusal> {
        let outcome = match step {
            Step::Play(action) => Some(self.game.play(action)?),
            Step::Redo => Some(self.game.redo()?),
            Step::Undo => {
                self.game.undo()?;
                None
            }
        };
        self.save();
        self.work_ahead();
        Ok(outcome)
    }

    /// Lets the coach think about this position while the player does. Each step does it too.
    pub fn work_ahead(&mut self) {
        self.backend.work_ahead(&self.game);
    }

    /// Whether to tell the player now that a clearable deal can no longer be cleared. That is no hint.
    pub fn take_clearing_alert(&mut self, patience: Duration) -> bool {
        !self.position().is_game_over() && self.backend.take_clearing_alert(patience)
    }

    /// Asks the coach for a hint. Nothing is marked until the hint is [taken](Session::take_hint).
    pub fn ask_for_hint(&mut self) -> Pending<Plan> {
        self.backend.ask_for_hint(&self.game)
    }

    /// The first move of `plan`. The game is marked as having had a hint.
    pub fn take_hint(&mut self, plan: &Plan) -> Option<Move> {
        let &action = plan.moves().first()?;
        self.game.mark_hinted();
        self.backend.save_hint(&mut self.game);
        Some(action)
    }
}

impl Session<History> {
    /// Starts the same deal again, as a new game.
    pub fn restart(&mut self) {
        let spec = self.header().spec;
        let restarted = self.game.restarted();
        self.backend.replace_game(&mut self.game, spec, restarted);
    }

    /// Starts another game with the same settings.
    ///
    /// # Errors
    ///
    /// Settings that no seed can deal.
    pub fn next_deal(&mut self) -> Result<(), Failure> {
        self.backend.deal_next(&mut self.game)
    }

    /// Asks the coach for par and the costliest move.
    pub fn ask_for_review(&self) -> Pending<Review> {
        self.backend.ask_for_review(&self.game)
    }

    /// How the game went, once it is over. The stars need a review.
    pub fn summary(&self, review: Option<&Review>) -> Option<Summary> {
        let header = self.header();
        if !header.progress.finished {
            return None;
        }
        let par = review.map(|review| review.par.score());
        Some(Summary::of_samegame(header.clone(), self.position(), par))
    }

    /// The solver's game on this deal, to replay. Seeing it is a hint for every later try.
    pub fn watch(&mut self, review: &Review) -> Record<History> {
        let spec = self.header().spec;
        let was_hinted = self.game.used_hints();
        self.game.mark_hinted();
        let start = self.game.restarted();
        // This game's record may be final, so a record without moves notes the hint for later runs.
        if !was_hinted && spec.identity().is_some() {
            self.backend.save_apart(&start);
        }
        Record::new(spec, self.header().started, start.following(review.par.moves()))
    }

    /// Goes back to just before `mistake`, as a new game. Knowing the better move is a hint.
    pub fn retry(&mut self, mistake: Mistake) {
        self.game.rewind(mistake.index);
        self.game.mark_hinted();
        self.backend.start_new_record(self.header().spec, &self.game, Facts::default());
        self.save();
        self.work_ahead();
    }
}

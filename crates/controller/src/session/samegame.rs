//! What a session does for SameGame: moves, undo, hints, reviews, watching and retrying.

use std::time::Duration;

use model::{Attempt, Hint, History, Move, Outcome, Plan, Refusal, Review, SameGameState};
use records::record::Record;
use records::scores::Summary;

use super::backend::SameGameBackend;
use super::common::Session;
use super::retry::{Place, Retry};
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
        self.after_change();
        Ok(outcome)
    }

    fn after_change(&mut self) {
        self.save();
        self.work_ahead();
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
    pub fn ask_for_hint(&mut self) -> Pending<Hint> {
        self.backend.ask_for_hint(&self.game)
    }

    /// The first move of `plan`. The game is marked as having had a hint.
    pub fn take_hint(&mut self, plan: &Plan) -> Option<Move> {
        let &action = plan.moves().first()?;
        self.count_hint();
        Some(action)
    }

    pub(super) fn count_hint(&mut self) {
        self.game.mark_hinted();
        self.backend.save_hint(&self.game);
    }

    /// Asks the coach how the last move compares; `None` unless it replaced the mistake of `retry`.
    pub(crate) fn judge_retry(&self, retry: &Retry) -> Option<Pending<Attempt>> {
        let Place::After(action) = retry.place(&self.game) else { return None };
        Some(self.backend.judge_retry(&self.game, retry.exercise().mistake, action))
    }
}

impl Session<History> {
    /// Starts the same deal again, as a new game.
    pub fn restart(&mut self) {
        let spec = self.header().spec;
        let restarted = History::new(self.game.game_after(0));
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

    /// Whether it is a retry from a review, which is never saved or counted.
    pub fn is_practice(&self) -> bool {
        self.backend.is_practice()
    }

    /// Asks the coach for par and the mistakes.
    pub fn ask_for_review(&self) -> Pending<Review> {
        self.backend.ask_for_review(&self.game)
    }

    /// Keeps the par of a finished game in its record.
    pub fn keep_par(&mut self, review: &Review) {
        self.backend.keep_par(&self.game, review.par.score());
    }

    /// How the game went, once it is over. The stars need a review.
    pub fn summary(&self, review: Option<&Review>) -> Option<Summary> {
        let header = self.header();
        if !header.progress.finished || self.is_practice() {
            return None;
        }
        let par = review.map(|review| review.par.score());
        Some(Summary::of_samegame(header.clone(), self.position(), par))
    }

    /// The solver's game on this deal, to replay.
    pub fn watch(&self, review: &Review) -> Record<History> {
        let game = self.game.restarted().following(review.par.moves());
        Record::new(self.header().spec, self.header().started, game)
    }

    /// Call it before a review is shown. It is a hint if the game is unfinished, and tells whether so.
    pub fn see_review(&mut self) -> bool {
        // A pipe leaves the record that it reviews as it is.
        let is_hint = !self.position().is_game_over() && self.backend.keeps_scores();
        if is_hint {
            self.count_hint();
        }
        is_hint
    }

    /// Goes back to just before a mistake of `review`, to practise: the one after `first` moves
    /// if there is one, and else the costliest. `None` if the review names no mistake.
    pub fn retry(&mut self, review: &Review, first: Option<usize>) -> Option<Retry> {
        let retry = Retry::new(&self.game, review, first)?;
        self.game = retry.start();
        self.backend.start_practice(&self.game);
        self.after_change();
        Some(retry)
    }

    /// Goes to just before the next mistake of `retry`, and tells whether there was one.
    pub fn retry_next(&mut self, retry: &mut Retry) -> bool {
        if !retry.advance() {
            return false;
        }
        self.game = retry.start();

        self.after_change();
        true
    }
}

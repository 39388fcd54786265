//! What a session does for SameGame: moves, undo, hints, reviews, watching and retrying.

use model::record::Record;
use model::scores::Summary;
use model::{History, Mistake, Move, Outcome, Plan, Refusal, Review};

use super::Session;
use crate::ports::Pending;

/// On a larger board, preparing the review would take memory and time from the game.
const PREPARED_CELLS: usize = 1024;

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

impl Step {
    /// An undo has no outcome.
    pub(crate) fn apply(self, history: &mut History) -> Result<Option<Outcome>, Refusal> {
        match self {
            Self::Play(action) => history.play(action).map(Some),
            Self::Undo => history.undo().map(|()| None),
            Self::Redo => history.redo().map(Some),
        }
    }
}

impl Session<History> {
    /// Takes a step and saves the game. An undo has no outcome.
    ///
    /// # Errors
    ///
    /// The game's [`Refusal`], and then nothing has changed.
    pub fn step(&mut self, step: Step) -> Result<Option<Outcome>, Refusal> {
        let outcome = step.apply(&mut self.record.game)?;
        self.save();
        if self.preparation.is_none()
            && self.keeps_scores()
            && self.record.spec.setup().size().cells() <= PREPARED_CELLS
        {
            self.preparation = Some(self.ports.coach.prepare_review(self.game()));
        }
        Ok(outcome)
    }

    /// Starts the same deal again, as a new game.
    pub fn restart(&mut self) {
        self.replace_game(self.record.spec, self.game().restarted());
    }

    /// Asks the coach for a hint. Nothing is marked until the hint is [taken](Session::take_hint).
    pub fn ask_for_hint(&self) -> Pending<Plan> {
        self.ports.coach.hint(&self.record)
    }

    /// The first move of `plan`. The game is marked as having had a hint.
    pub fn take_hint(&mut self, plan: &Plan) -> Option<Move> {
        let &action = plan.moves().first()?;
        self.record.game.mark_hinted();
        self.save();
        Some(action)
    }

    /// Asks the coach for par and the costliest move.
    pub fn ask_for_review(&self) -> Pending<Review> {
        self.ports.coach.review(self.game())
    }

    /// How the game went, once it is over. The stars need a review.
    pub fn summary(&self, review: Option<&Review>) -> Option<Summary> {
        let (header, par) = (self.header(), review.map(|review| review.par.score()));
        header.progress.finished.then(|| Summary::of_samegame(header, self.game().game(), par))
    }

    /// The solver's game on this deal, to replay. Seeing it is a hint for every later try.
    pub fn watch(&mut self, review: &Review) -> Record<History> {
        let was_hinted = self.game().used_hints();
        self.record.game.mark_hinted();
        // This game's record may be final, so a record without moves notes the hint for later runs.
        let note = Record::new(self.record.spec, self.next_start(), self.game().restarted());
        if !was_hinted && note.spec.identity().is_some() {
            self.ports.store.create(&note.header()).save(&note);
            self.remember(note.header());
        }
        Record { game: note.game.following(review.par.moves()), ..note }
    }

    /// Goes back to just before `mistake`, as a new game. Knowing the better move is a hint.
    pub fn retry(&mut self, mistake: Mistake) {
        self.record.game.rewind(mistake.index);
        self.record.game.mark_hinted();
        self.start_new_record();
        self.save();
    }
}

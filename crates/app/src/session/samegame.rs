//! What a session does for SameGame: moves, hints and the review.

use std::time::Duration;

use controller::{Audience, Step};
use model::{History, Outcome, Refusal, Review};
use records::puzzles::Puzzle;
use records::record::Record;
use records::scores::{Par, Summary};
use records::spec::GameSpec;
use scene::Failure;
use scene::messages::review::lesson_after_play;

use super::{Analysis, Coaching, Guided, Session};
use crate::ports::Ports;

impl Guided for History {
    type Guide = Coaching;

    fn guide(ports: &Ports, spec: GameSpec) -> Coaching {
        Coaching::new(ports, spec)
    }
}

impl Session<History> {
    /// Starts a try at `puzzle`.
    pub fn of_puzzle(ports: &Ports, puzzle: &Puzzle) -> Self {
        let record = Record::start(GameSpec::of_puzzle(puzzle), None, (ports.now)());
        Self::start(ports, record.expect("the tests start every puzzle"))
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        self.recorder.header().spec.puzzle()
    }

    /// Takes a step, saves the game and tells the coach. An undo has no outcome.
    pub fn step(&mut self, step: Step) -> Result<Option<Outcome>, Refusal> {
        let outcome = step.take(&mut self.game)?;
        self.recorder.save(&self.game);
        self.keep_par();
        self.guide.follow(&self.game);
        Ok(outcome)
    }

    /// At the end of the game, fixes the par that was shown as the one that its stars go by.
    pub(crate) fn keep_par(&mut self) {
        if let Some(par) = self.guide.par() {
            self.recorder.keep_par(&self.game, par);
        }
    }

    pub(crate) fn to_play_for(&self) -> Option<Par> {
        self.guide.to_play_for(self.game.game().score(), self.recorder.header().facts.par)
    }

    /// What the review says of the whole game, once it is there.
    pub(crate) fn lesson(&self) -> Option<String> {
        Some(lesson_after_play(self.guide.review()?, self.recorder.header()))
    }

    pub(crate) fn count_hint(&mut self) {
        self.game.mark_hinted();
        self.recorder.save_hint(&self.game);
    }

    /// Starts the same deal again, as a new game.
    pub fn restart(&mut self) {
        self.replace_game(self.recorder.header().spec, History::new(self.game.game_after(0)));
        self.coach_anew();
    }

    /// Starts another game with the same settings.
    pub fn next_deal(&mut self) -> Result<(), Failure> {
        self.deal_next()?;
        self.coach_anew();
        Ok(())
    }

    /// Call it once another game has taken the place of this one.
    pub(crate) fn coach_anew(&mut self) {
        self.guide = Coaching::new(&self.recorder.ports, self.recorder.header().spec);
        self.guide.work_ahead(&self.game);
    }

    /// Whether the game has come to an end that gets a review.
    pub(crate) fn is_due_for_review(&self) -> bool {
        self.game.game().is_game_over()
    }

    /// Has the coach review the game, and waits up to `patience`. Tells whether the waiting has just ended.
    pub fn poll_review(&mut self, patience: Duration) -> bool {
        if !self.guide.has_asked_for_review()
            && let Some(review) = self.kept_review()
        {
            self.guide.set_review(review);
            return true;
        }
        let has_ended = self.guide.poll_review(&self.game, patience);
        if has_ended && let Some(review) = self.guide.review() {
            self.recorder.keep_review(&self.game, review);
        }
        has_ended
    }

    pub(super) fn kept_review(&self) -> Option<Review> {
        self.recorder.header().facts.review.as_ref()?.for_game(&self.game)
    }

    /// Call it before a review is shown. It is a hint if the game is unfinished, and tells whether so.
    pub(super) fn see_review(&mut self) -> bool {
        // A pipe leaves the record that it reviews as it is.
        let is_hint =
            !self.game.game().is_game_over() && self.recorder.ports.audience == Audience::Person;
        if is_hint {
            self.count_hint();
        }
        is_hint
    }

    /// The game on a board to explore it on; `None` until the review is there.
    pub fn analysis(&self) -> Option<Analysis> {
        Some(Analysis::new(&self.recorder.ports, self.game.clone(), self.guide.review()?.clone()))
    }

    /// How the game went, once it is over. The stars need a par.
    pub fn summary(&self) -> Option<Summary> {
        let par = self.guide.review().map(|review| review.par.score());
        let header = self.recorder.header();
        self.is_due_for_review()
            .then(|| Summary::of_samegame(header.clone(), self.game.game(), par))
    }
}

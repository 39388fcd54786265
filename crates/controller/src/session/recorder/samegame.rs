//! What the recorder adds for SameGame: the coach, and par in the record.

use std::time::Duration;

use model::{Attempt, Hint, History, Mistake, Move, Review};

use super::Recorder;
use crate::ports::{HintGoal, Pending};
use crate::session::backend::SameGameBackend;

impl Recorder<History> {
    pub(in crate::session) fn ask_for_review(&self, history: &History) -> Pending<Review> {
        self.ports.coach.review(history)
    }

    /// Adds par to the record of a finished game, which is the one change that such a record gets.
    pub(in crate::session) fn keep_par(&mut self, history: &History, par: i64) {
        let is_news = self.header.progress.finished && self.header.facts.par.is_none();
        // Saving a game that is not among the scores, such as a piped one, would put it there.
        if is_news && self.keeps_scores() && self.file.listed_path().is_some() {
            self.header.facts.par = Some(par);
            self.file.save(&self.header.above(history));
        }
    }

    fn hint_goal(&self) -> HintGoal {
        let spec = self.header.spec;
        if spec.is_clearable() {
            HintGoal::Clear(spec)
        } else if spec.puzzle().is_some() {
            HintGoal::Proved
        } else {
            HintGoal::Score
        }
    }
}

impl SameGameBackend for Recorder<History> {
    fn ask_for_hint(&mut self, history: &History) -> Pending<Hint> {
        self.ports.coach.hint(history, self.hint_goal())
    }

    fn judge_retry(&self, history: &History, mistake: Mistake, action: Move) -> Pending<Attempt> {
        self.ports.coach.judge_retry(history, mistake, action)
    }

    /// A program at the end of a pipe takes no time to think.
    fn work_ahead(&mut self, history: &History) {
        if self.keeps_scores() {
            self.lookahead.follow(history, self.hint_goal(), &*self.ports.coach);
        }
    }

    fn take_clearing_alert(&mut self, patience: Duration) -> bool {
        matches!(self.hint_goal(), HintGoal::Clear(_))
            && self.lookahead.take_news(patience)
            && self.ports.settings().clearing_alert
    }
}

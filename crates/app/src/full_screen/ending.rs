//! The result of the game in view, and its celebration.

use std::time::Duration;

use records::scores::{Entry, Summary, Verdict};
use scene::{Animation, Ending};
use web_time::Instant;

/// Confetti needs only every other frame.
const CONFETTI_FRAME: Duration = Animation::FRAME.saturating_mul(2);

#[derive(Debug, Default)]
pub(crate) struct EndingState {
    /// It is kept after the next game has started, to be printed on leaving.
    last: Option<GameResult>,
    /// Whether `last` is the result on the page in view.
    is_shown: bool,
    /// When the celebration started, while it lasts.
    celebration: Option<Instant>,
}

impl EndingState {
    pub(crate) fn last_summary(&self) -> Option<&Summary> {
        self.last.as_ref().map(|result| &result.summary)
    }

    /// Takes the result on the page in view. A game that has just been won is celebrated from `start`.
    pub(crate) fn update(&mut self, result: Option<&GameResult>, start: Option<Instant>) {
        let Some(result) = result else {
            self.is_shown = false;
            self.celebration = None;
            return;
        };
        if !self.is_shown && (result.summary.is_won || result.summary.beats_par()) {
            self.celebration = start;
        }
        self.is_shown = true;
        if self.last.as_ref() != Some(result) {
            self.last = Some(result.clone());
        }
    }

    pub(crate) fn scene(&self, now: Instant) -> Option<Ending> {
        if !self.is_shown {
            return None;
        }
        let GameResult { summary, verdict, reviewing, lesson, others } = self.last.clone()?;
        let celebration = self.celebration.map(|start| now - start);
        Some(Ending { summary, verdict, reviewing, lesson, others, celebration })
    }

    pub(crate) fn skip_celebration(&mut self) {
        self.celebration = None;
    }

    pub(crate) fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.celebration.is_some().then(|| now + CONFETTI_FRAME)
    }

    pub(crate) fn tick(&mut self, now: Instant) {
        if self.celebration.is_some_and(|start| now - start >= Ending::CELEBRATION) {
            self.celebration = None;
        }
    }
}

/// How a finished game went, and how it ranks. A page works it out when either changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub(crate) summary: Summary,
    pub(crate) verdict: Option<Verdict>,
    /// While the coach is at the review, the percentage of it that is done.
    pub(crate) reviewing: Option<u8>,
    /// The review's one sentence.
    pub(crate) lesson: Option<String>,
    pub(crate) others: Vec<Entry>,
}

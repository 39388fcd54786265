//! The last game that was finished, and its celebration.

use std::time::Instant;

use model::scores::{Summary, Verdict};
use view::screen::{Animation, Ending};

#[derive(Debug, Default)]
pub(super) struct EndingState {
    /// It is kept after the next game has started, to be printed on leaving.
    pub(super) last: Option<Summary>,
    /// The result on the page in view, if its game is over.
    shown: Option<(Summary, Option<Verdict>)>,
    celebration: Option<Instant>,
}

impl EndingState {
    /// Takes the result on the page in view. A game that has just been won is celebrated from `start`.
    pub(super) fn update(
        &mut self,
        result: Option<(Summary, Option<Verdict>)>,
        start: Option<Instant>,
    ) {
        let summary = result.as_ref().map(|(summary, _)| summary.clone());
        if self.shown.is_none() || summary.is_none() {
            self.celebration =
                start.filter(|_| summary.as_ref().is_some_and(|summary| summary.is_won));
        }
        self.shown = result;
        self.last = summary.or(self.last.take());
    }

    pub(super) fn scene(&self, now: Instant) -> Option<Ending> {
        let (summary, verdict) = self.shown.clone()?;
        Some(Ending { summary, verdict, celebration: self.celebration.map(|start| now - start) })
    }

    pub(super) fn skip_celebration(&mut self) {
        self.celebration = None;
    }

    pub(super) fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.celebration.map(|_| now + 2 * Animation::FRAME)
    }

    pub(super) fn tick(&mut self, now: Instant) {
        self.celebration.take_if(|start| now - *start >= Ending::CELEBRATION);
    }
}

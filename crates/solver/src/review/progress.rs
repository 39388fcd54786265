//! Tells how much of a review is done.

use std::cell::Cell;

/// A review is a row of stages, each with a share of the whole.
pub(crate) struct Progress<'a> {
    report: &'a dyn Fn(f64),
    done: Cell<f64>,
    stage_end: Cell<f64>,
}

impl<'a> Progress<'a> {
    pub(crate) fn new(report: &'a dyn Fn(f64)) -> Self {
        Self { report, done: Cell::new(0.0), stage_end: Cell::new(0.0) }
    }

    /// Ends the current stage, and starts one that ends with `end` of the whole done.
    pub(super) fn start_stage(&self, end: f64) {
        self.set(self.stage_end.replace(end));
    }

    /// One search is done, and `searches_left` are known to remain in this stage. More may turn
    /// up, so room is left for one.
    pub(super) fn step(&self, searches_left: usize) {
        let room = self.stage_end.get() - self.done.get();
        self.set(self.done.get() + room / (searches_left + 2) as f64);
    }

    pub(super) fn finish(&self) {
        self.set(1.0);
    }

    fn set(&self, done: f64) {
        self.done.set(done);
        (self.report)(done);
    }
}

//! How much of a search's budget is gone, in time and in memory.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Budget {
    Time(Duration),
    /// The work that one core does in about this time, so that the result can be repeated.
    Work(Duration),
    Width(usize),
}

/// All its times are in seconds from the start of the search.
pub(crate) struct Clock<'a> {
    pub budget: Budget,
    /// The bytes that the beam may hold, and whether it has ever wanted more.
    memory: usize,
    pub lacked_memory: bool,
    start: Instant,
    work: f64,
    stop: &'a AtomicBool,
    /// When the budget or the caller first said to stop.
    overdue_since: Option<f64>,
}

impl<'a> Clock<'a> {
    pub(crate) fn start(budget: Budget, memory: usize, stop: &'a AtomicBool) -> Self {
        Self {
            budget,
            memory,
            lacked_memory: false,
            start: Instant::now(),
            work: 0.0,
            stop,
            overdue_since: None,
        }
    }

    pub(crate) fn now(&self) -> f64 {
        if matches!(self.budget, Budget::Work(_)) {
            self.work
        } else {
            self.start.elapsed().as_secs_f64()
        }
    }

    pub(crate) fn end(&self) -> f64 {
        match self.budget {
            Budget::Time(time) | Budget::Work(time) => time.as_secs_f64(),
            Budget::Width(_) => f64::INFINITY,
        }
    }

    pub(crate) fn is_short_of_memory(&mut self, bytes: usize) -> bool {
        self.lacked_memory |= bytes > self.memory;
        bytes > self.memory
    }

    pub(crate) fn add_work(&mut self, seconds: f64) {
        self.work += seconds;
    }

    /// Whether to finish the current line as fast as possible.
    pub(crate) fn is_overdue(&mut self) -> bool {
        let now = self.now();
        if now >= self.end() || self.stop.load(Ordering::Relaxed) {
            self.overdue_since.get_or_insert(now);
        }
        self.overdue_since.is_some()
    }

    /// Whether even that has taken too long.
    pub(crate) fn has_run_out(&mut self) -> bool {
        self.is_overdue()
            && self.overdue_since.is_some_and(|since| self.now() > since * 1.03 + 0.015)
    }
}

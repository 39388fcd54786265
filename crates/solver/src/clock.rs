//! How much of a search's budget is gone, in time and in memory.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// An overdue search may finish its line within this multiple of its time, plus these seconds.
const GRACE_FACTOR: f64 = 1.03;
const GRACE_SECONDS: f64 = 0.015;
/// The most work that one place in a beam of fixed width stands for. A whole pass takes ever longer
/// as the board and the swaps grow, and a small width must be quick on every board.
pub(crate) const MAX_SECONDS_PER_WIDTH: f64 = 0.1;
/// With less work than this, annealing is worse than the narrowest beam.
const LEAST_WORK: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Budget {
    Time(Duration),
    /// The work that one core does in about this time, so that the result can be repeated.
    Work(Duration),
    Width(usize),
}

impl Budget {
    /// The work that stands for `width`, where a pass takes `seconds_per_width` for each place.
    pub(crate) fn work_of_width(width: usize, seconds_per_width: f64) -> Self {
        let seconds = width.max(1) as f64 * seconds_per_width.min(MAX_SECONDS_PER_WIDTH);
        let work = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        Self::Work(work.max(LEAST_WORK))
    }

    pub(crate) fn is_fixed_width(self) -> bool {
        matches!(self, Self::Width(_))
    }
}

/// Where a search stands against its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    OnTime,
    /// It is to finish the current line as fast as possible.
    Overdue,
    /// Even that has taken too long.
    Expired,
}

impl Timing {
    pub(crate) fn is_overdue(self) -> bool {
        self != Self::OnTime
    }
}

/// All its times are in seconds from the start of the search.
pub(crate) struct Clock<'a> {
    pub budget: Budget,
    /// The bytes that the beam may hold.
    pub memory_limit: usize,
    pub peak_memory: usize,
    start: Instant,
    work: f64,
    stop: &'a AtomicBool,
    /// When the budget or the caller first said to stop.
    overdue_since: Option<f64>,
}

impl<'a> Clock<'a> {
    pub(crate) fn start(budget: Budget, memory_limit: usize, stop: &'a AtomicBool) -> Self {
        Self {
            budget,
            memory_limit,
            peak_memory: 0,
            start: Instant::now(),
            work: 0.0,
            stop,
            overdue_since: None,
        }
    }

    /// The clock of one of `count` beams that run at once, with its share of the memory.
    pub(crate) fn one_of(&self, count: usize) -> Self {
        Self { memory_limit: self.memory_limit / count, ..*self }
    }

    pub(crate) fn now(&self) -> f64 {
        match self.budget {
            Budget::Work(_) => self.work,
            Budget::Time(_) | Budget::Width(_) => self.start.elapsed().as_secs_f64(),
        }
    }

    pub(crate) fn end(&self) -> f64 {
        match self.budget {
            Budget::Time(time) | Budget::Work(time) => time.as_secs_f64(),
            Budget::Width(_) => f64::INFINITY,
        }
    }

    pub(crate) fn share_gone(&self) -> f64 {
        (self.now() / self.end()).min(1.0)
    }

    pub(crate) fn add_work(&mut self, seconds: f64) {
        self.work += seconds;
    }

    /// Looks at the time and at the caller's flag. The grace runs from the first look that finds
    /// the search overdue.
    pub(crate) fn check(&mut self) -> Timing {
        let now = self.now();
        if now >= self.end() || self.stop.load(Ordering::Relaxed) {
            self.overdue_since.get_or_insert(now);
        }
        match self.overdue_since {
            None => Timing::OnTime,
            Some(since) if now > since * GRACE_FACTOR + GRACE_SECONDS => Timing::Expired,
            Some(_) => Timing::Overdue,
        }
    }

    pub(crate) fn record_memory(&mut self, bytes: usize) {
        self.peak_memory = self.peak_memory.max(bytes);
    }

    pub(crate) fn is_too_much_memory(&self, bytes: usize) -> bool {
        bytes > self.memory_limit
    }

    /// Whether the beam has ever wanted more memory than it may hold.
    pub(crate) fn lacked_memory(&self) -> bool {
        self.is_too_much_memory(self.peak_memory)
    }
}

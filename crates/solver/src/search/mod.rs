//! Spends a budget on a game: greedy play first, and then the beam or the annealer.
//!
//! `gravity` and large boards with swaps go to `annealing`. For the others, a fixed width is one
//! pass of the beam, and any other budget goes to many `narrow` passes, or to a few `wide` ones
//! where those do better. A `runner` carries out each pass, and every line that is found is offered
//! to `Best`.

mod annealing;
mod narrow;
mod runner;
#[cfg(test)]
mod tests;
mod wide;

use std::sync::{Mutex, MutexGuard, PoisonError};

use model::Plan;
use rayon::ThreadPool;

use crate::clock::{Budget, Clock};
use crate::task::{Playout, Task};
use crate::{Solution, greedy};
pub(crate) use runner::can_search;
use runner::{Attempt, Coverage, Runner};

/// `progress` is told the share of the work that is done, and the best score.
pub(crate) fn run(
    task: &Task,
    clock: Clock,
    helpers: Option<&ThreadPool>,
    progress: &dyn Fn(f64, i64),
) -> Solution {
    let best = Best::new(task, greedy::play(task.start.clone()));
    let report = |done| progress(done, best.score());
    let mut runner = Runner { task, best: &best, clock, helpers, report: &report };
    let optimal = improve(&mut runner);
    let line = best.line();
    Solution {
        pieces_left: line.pieces_left(),
        lacked_memory: runner.clock.lacked_memory(),
        plan: Plan::new(line.moves, best.score()),
        optimal,
    }
}

/// Improves on the best line until the budget is spent. Tells whether it is proved optimal.
fn improve(runner: &mut Runner) -> bool {
    if runner.task.start.game.is_game_over() || runner.best.is_unbeatable() {
        return true;
    }
    let coverage = if let Some(coverage) = annealing::search(runner) {
        coverage
    } else if runner.clock.budget.is_fixed_width() {
        runner.attempt(&Attempt::plain(runner.task.start.clone(), f64::INFINITY)).coverage
    } else if narrow::pays(runner) {
        match runner.clock.budget {
            Budget::Work(work) => narrow::search_repeatably(runner, work),
            _ => narrow::search(runner),
        }
        Coverage::Partial
    } else {
        wide::search(runner)
    };
    coverage == Coverage::Complete || runner.best.is_unbeatable()
}

/// The best line so far, which the threads of a search share.
pub(super) struct Best<'a> {
    task: &'a Task,
    /// A score that no line can beat, if one is known.
    ceiling: Option<i64>,
    line: Mutex<Playout>,
}

impl<'a> Best<'a> {
    pub(super) fn new(task: &'a Task, line: Playout) -> Self {
        Self { task, ceiling: task.ceiling(), line: Mutex::new(line) }
    }

    fn lock(&self) -> MutexGuard<'_, Playout> {
        self.line.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The earlier line wins a tie.
    pub(super) fn offer(&self, line: &Playout) {
        let mut best = self.lock();
        if self.task.merit(line) > self.task.merit(&best) {
            *best = line.clone();
        }
    }

    pub(super) fn line(&self) -> Playout {
        self.lock().clone()
    }

    /// With the points that were made before the search.
    pub(super) fn score(&self) -> i64 {
        self.task.earlier_points + self.lock().game.score()
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.lock().is_cleared()
    }

    pub(super) fn is_unbeatable(&self) -> bool {
        Some(self.lock().game.score()) == self.ceiling
    }
}

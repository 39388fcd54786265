//! A few wide passes, in which all the threads share each layer. Only a wide pass proves an
//! optimum.

use super::runner::{Attempt, Coverage, Runner};

/// The share of the time by which the last pass from the start ends.
const LAST_PASS_SHARE: f64 = 0.96;
/// A search that is interrupted should have a finished pass in hand. So the one before each pass
/// ends this many times sooner, as long as that is late enough for anyone to interrupt.
const GROWTH: f64 = 4.0;
const EARLIEST_DEADLINE: f64 = 0.25;
/// The share of the time that is left for each restart.
const RESTART_SHARE: f64 = 0.9;
/// Restarts begin these shares of the way along the best line. A step of the golden ratio spreads
/// them evenly.
const FIRST_RESTART: f64 = 0.4;
const RESTART_STEP: f64 = 0.382;
const LATEST_RESTART: f64 = 0.7;

/// Searches from the start, ever wider, and then from part-way along the best line.
pub(super) fn search(runner: &mut Runner) -> Coverage {
    for deadline in deadlines(runner.clock.end()) {
        let coverage =
            runner.attempt(&Attempt::plain(runner.task.start.clone(), deadline)).coverage;
        if coverage != Coverage::Partial || !runner.may_go_on() {
            return coverage;
        }
    }
    let mut restart = FIRST_RESTART;
    while runner.may_go_on() {
        let moves = runner.best.line().moves;
        let kept_moves = (moves.len() as f64 * restart) as usize;
        let from = runner.task.start.followed_by(&moves[..kept_moves]);
        let now = runner.clock.now();
        let deadline = now + (runner.clock.end() - now) * RESTART_SHARE;
        let coverage = runner.attempt(&Attempt::plain(from, deadline)).coverage;
        if coverage == Coverage::Complete && kept_moves == 0 {
            return coverage;
        }
        restart = (restart + RESTART_STEP) % LATEST_RESTART;
    }
    Coverage::Partial
}

/// When each pass from the start, or each round of annealing, ends in a search that ends at `end`.
pub(super) fn deadlines(end: f64) -> Vec<f64> {
    let sooner = |deadline: &f64| Some(deadline / GROWTH).filter(|&at| at >= EARLIEST_DEADLINE);
    let mut deadlines: Vec<_> =
        std::iter::successors(Some(end * LAST_PASS_SHARE), sooner).collect();
    deadlines.reverse();
    deadlines
}

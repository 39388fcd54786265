//! Finds the move of a game that cost the most.
//!
//! The best score in reach can only fall as a game goes on, and a move costs what it falls by.
//! So the largest drop between two searched positions is halved until it is a single move.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use model::{GameType, History, Mistake, Plan, Review, SameGameState};

use crate::Solver;
use crate::clock::Budget;

const PAR_WORK: Duration = Duration::from_millis(300);
const PROBE_WORK: Duration = Duration::from_millis(10);
/// The position after the suspect is searched harder, so that a move is not blamed on a weak search.
const CHECK_WORK: Duration = Duration::from_millis(60);
/// Once the searches after par have had this much, only the current drop is narrowed down.
const ALL_WORK: Duration = Duration::from_millis(300);

/// The solver's game on the deal. It is the same on any number of threads.
pub(crate) fn par(
    game_type: GameType,
    history: &History,
    threads: usize,
    stop: &AtomicBool,
) -> Plan {
    let solver = Solver::with_budget(Budget::Work(PAR_WORK)).with_threads(threads);
    solver.solve_until(game_type, &*history.game_after(0), stop, |_, _| {}).plan
}

struct Searches<'a> {
    game_type: GameType,
    history: &'a History,
    stop: &'a AtomicBool,
    /// The best line found after each number of moves, and the work that went into it.
    found: BTreeMap<usize, (Plan, Duration)>,
    spent: Duration,
}

/// The review, and the line that starts with the better move.
pub(crate) fn review(
    game_type: GameType,
    history: &History,
    par: Plan,
    stop: &AtomicBool,
) -> (Review, Option<Plan>) {
    let mut results =
        Searches { game_type, history, stop, found: BTreeMap::new(), spent: Duration::ZERO };
    results.add(0, par, PAR_WORK);
    results.search(history.moves().len(), CHECK_WORK);
    let mut within = (0, history.moves().len());
    while let Some((before, after)) =
        results.largest_drop(within).filter(|_| !stop.load(Ordering::Relaxed))
    {
        if results.spent >= ALL_WORK {
            within = (before, after);
        }
        if after > before + 1 {
            results.search(before.midpoint(after), PROBE_WORK);
        } else if results.found[&after].1 < CHECK_WORK && results.spent < ALL_WORK {
            results.search(after, CHECK_WORK);
        } else {
            let better = results.best_from(before);
            let cost = better.score() - results.best_from(after).score();
            let mistake = better
                .moves()
                .first()
                .map(|&first| Mistake::new(before, history.moves()[before], first, cost));
            return (Review::new(results.best_from(0), mistake), Some(better));
        }
        // A search may have explained the whole drop that was being narrowed down.
        if results.largest_drop(within).is_none() {
            within = (0, history.moves().len());
        }
    }
    (Review::new(results.best_from(0), None), None)
}

/// Whether two games stand alike, so that the same moves lead to the same score in both.
pub(crate) fn is_same_position(a: &dyn SameGameState, b: &dyn SameGameState) -> bool {
    (a.score(), a.swaps_left()) == (b.score(), b.swaps_left()) && a.board() == b.board()
}

impl Searches<'_> {
    fn search(&mut self, played: usize, work: Duration) {
        let game = self.history.game_after(played);
        let solution = Solver::with_budget(Budget::Work(work)).solve_until(
            self.game_type,
            &*game,
            self.stop,
            |_, _| {},
        );
        // A search that proves its line ends early.
        if !solution.is_optimal() {
            self.spent += work;
        }
        let work = if solution.is_optimal() { Duration::MAX } else { work };
        self.add(played, solution.plan, work);
    }

    /// As far as the player did what the line does, the rest of it holds later on too.
    fn add(&mut self, played: usize, plan: Plan, work: Duration) {
        let (mut ours, mut theirs) =
            (self.history.game_after(played), self.history.game_after(played));
        let is_alike = |&(&our, &their): &_| {
            ours.play(our).and(theirs.play(their)).is_ok()
                && (our == their || is_same_position(&*ours, &*theirs))
        };
        let alike =
            plan.moves().iter().zip(&self.history.moves()[played..]).take_while(is_alike).count();
        self.offer(
            played + alike,
            Plan::new(plan.moves()[alike..].into(), plan.score()),
            Duration::ZERO,
        );
        self.offer(played, plan, work);
    }

    fn offer(&mut self, played: usize, plan: Plan, work: Duration) {
        let known = self.found.entry(played).or_insert((plan.clone(), work));
        known.1 = known.1.max(work);
        if plan.score() > known.0.score() {
            known.0 = plan;
        }
    }

    /// The best line known after `played` moves, which may follow the player for a while.
    /// The end of the game has been searched, so there always is one.
    fn best_from(&self, played: usize) -> Plan {
        let best = self.found.range(played..).max_by_key(|(_, (plan, _))| plan.score());
        let lines = best.map(|(&from, (plan, _))| {
            Plan::new([&self.history.moves()[played..from], plan.moves()].concat(), plan.score())
        });
        lines.unwrap_or_else(|| Plan::new(Vec::new(), self.history.game().score()))
    }

    fn largest_drop(&self, (first, last): (usize, usize)) -> Option<(usize, usize)> {
        let in_reach = |played| {
            self.found.range(played..).map(|(_, (plan, _))| plan.score()).max().unwrap_or(0)
        };
        let scores: Vec<_> =
            self.found.range(first..=last).map(|(&played, _)| (played, in_reach(played))).collect();
        let drops = scores.windows(2).map(|pair| (pair[0].1 - pair[1].1, pair[0].0, pair[1].0));
        drops.filter(|&(drop, ..)| drop > 0).max().map(|(_, before, after)| (before, after))
    }
}

//! Finds the move of a game that cost the most.
//!
//! The best score in reach can only fall as a game goes on, and a move costs what it falls by.
//! So the largest drop between two searched positions is halved until it is a single move.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use model::{GameType, History, Mistake, Plan, Review};

use crate::Solver;
use crate::clock::Budget;

const PAR_WORK: Duration = Duration::from_millis(600);
const PROBE_WORK: Duration = Duration::from_millis(40);
/// The position after the suspect is searched harder, so that a move is not blamed on a weak search.
const CHECK_WORK: Duration = Duration::from_millis(200);
/// After this many searches, only the current drop is narrowed down.
const SEARCHES: usize = 32;

struct Searches<'a> {
    game_type: GameType,
    history: &'a History,
    stop: &'a AtomicBool,
    /// The best line found after each number of moves, and the work that went into it.
    found: BTreeMap<usize, (Plan, Duration)>,
}

/// The review, and the line that starts with the better move.
pub(crate) fn review(
    game_type: GameType,
    history: &History,
    stop: &AtomicBool,
) -> (Review, Option<Plan>) {
    let mut results = Searches { game_type, history, stop, found: BTreeMap::new() };
    results.search(history.moves().len(), CHECK_WORK);
    results.search(0, PAR_WORK);
    let mut within = (0, history.moves().len());
    for searches in 0.. {
        let Some((before, after)) =
            results.largest_drop(within).filter(|_| !stop.load(Ordering::Relaxed))
        else {
            break;
        };
        if after > before + 1 {
            results.search(before.midpoint(after), PROBE_WORK);
        } else if results.found[&after].1 < CHECK_WORK && searches < SEARCHES {
            results.search(after, CHECK_WORK);
        } else {
            let (better, cost) = (
                results.best_from(before),
                results.best_from(before).score() - results.best_from(after).score(),
            );
            let mistake = better
                .moves()
                .first()
                .map(|&first| Mistake::new(before, history.moves()[before], first, cost));
            return (Review::new(results.best_from(0), mistake), Some(better));
        }
        if searches >= SEARCHES {
            within = (before, after);
        }
    }
    (Review::new(results.best_from(0), None), None)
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
        self.offer(played, solution.plan.clone(), work);
        // As far as the player did what the line does, the rest of it holds later on too.
        let mut trial = game;
        for (index, &action) in (played + 1..=self.history.moves().len()).zip(solution.plan.moves())
        {
            let theirs = self.history.game_after(index);
            if trial.play(action).is_err()
                || (trial.board(), trial.swaps_left()) != (theirs.board(), theirs.swaps_left())
            {
                break;
            }
            let rest =
                Plan::new(solution.plan.moves()[index - played..].into(), solution.plan.score());
            self.offer(index, rest, Duration::ZERO);
        }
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
        let scores: Vec<_> = self
            .found
            .range(first..=last)
            .map(|(&played, _)| (played, self.best_from(played).score()))
            .collect();
        let drops = scores.windows(2).map(|pair| (pair[0].1 - pair[1].1, pair[0].0, pair[1].0));
        drops.filter(|&(drop, ..)| drop > 0).max().map(|(_, before, after)| (before, after))
    }
}

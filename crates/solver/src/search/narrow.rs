//! Many narrow passes, each on one thread and with a ranking of its own.
//!
//! One wide beam follows one opinion of the board. Narrow passes differ widely in their luck, and
//! restarts part-way along a lucky line improve it further.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use model::{Move, Plan};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Best;
use super::runner::{Attempt, Runner, Style, frame_to_search};
use crate::Goal;
use crate::beam::share;
use crate::clock::{Budget, Clock};
use crate::task::{BitboardRules, Playout};

/// With fewer blocks, a wide pass may hold every position and so prove an optimum.
const MIN_BLOCKS: usize = 20;
/// The share of restarts that are guided by their line.
const GUIDED_SHARE: f64 = 0.5;
/// The share of its line that a restart keeps. A guided one can begin earlier, because it keeps
/// most of the rest too.
const KEPT_BY_FREE: Range<f64> = 0.02..0.7;
const KEPT_BY_GUIDED: Range<f64> = 0.0..0.45;
/// So many searches, each with this share of the work, take about as long on two cores as wide
/// passes do with all of it.
const SEPARATE_SEARCHES: usize = 2;
const SEPARATE_SHARE: f64 = 0.75;

/// Whether narrow passes do better than wide ones. With swaps and on tall boards they do worse.
pub(super) fn pays(runner: &Runner) -> bool {
    let task = runner.task;
    let game = &*task.start.game;
    (matches!(runner.clock.budget, Budget::Time(_)) || task.allows_narrow_passes)
        && matches!(task.bitboard_rules, Some(BitboardRules::Classic))
        && task.goal == Goal::Score
        && matches!(frame_to_search(game).tiles(), (1 | 2, 1))
        && game.blocks().len() >= MIN_BLOCKS
}

/// Spends the rest of the budget, on the calling thread and on each of its helpers.
pub(super) fn search(runner: &mut Runner) {
    let threads = runner.separate_threads();
    let families = Mutex::default();
    runner.on_each_thread(|runner, thread| Worker::new(runner, threads, &families, thread).run());
}

/// Threads that share their lines give another result on every run. So a budget of `work` goes to
/// a fixed number of searches that share nothing.
pub(super) fn search_repeatably(runner: &Runner, work: Duration) {
    let Runner { task, best, clock, helpers, .. } = runner;
    let search = |seed: usize| {
        let best = Best::new(task, best.line());
        let mut clock = clock.one_of(SEPARATE_SEARCHES);
        clock.budget = Budget::Work(work.mul_f64(SEPARATE_SHARE));
        let mut runner = Runner { task, best: &best, clock, helpers: None, report: &|_| {} };
        Worker::new(&mut runner, 1, &Mutex::default(), seed as u64).run();
        best.line()
    };
    for line in share(*helpers, SEPARATE_SEARCHES, search, || {}) {
        best.offer(&line);
    }
}

/// The passes of one thread.
struct Worker<'a, 'r> {
    runner: &'a mut Runner<'r>,
    pace: Pace,
    families: &'a Mutex<Families>,
    rng: ChaCha8Rng,
}

impl<'a, 'r> Worker<'a, 'r> {
    /// One of the `threads` that share `families`.
    fn new(
        runner: &'a mut Runner<'r>,
        threads: usize,
        families: &'a Mutex<Families>,
        seed: u64,
    ) -> Self {
        let pace = Pace::new(&runner.clock, threads, runner.task.start.pieces_left());
        Self { runner, pace, families, rng: ChaCha8Rng::seed_from_u64(seed) }
    }

    fn run(&mut self) {
        while self.runner.may_go_on() {
            match self.next_parent() {
                Some(parent) => self.restart(&parent),
                None => self.start(),
            }
        }
    }

    fn families(&self) -> MutexGuard<'_, Families> {
        self.families.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if the next pass is to begin at the start.
    fn next_parent(&self) -> Option<Parent> {
        if self.pace.is_start_due(&self.runner.clock) { None } else { self.families().pick() }
    }

    fn start(&mut self) {
        let began = self.runner.clock.now();
        let attempt = Attempt {
            from: self.runner.task.start.clone(),
            deadline: self.pace.deadline_for_start(&self.runner.clock),
            style: Style::Varied { seed: self.rng.random() },
        };
        for line in self.runner.attempt(&attempt).lines {
            self.families().add(plan_of(line));
        }
        self.pace.record_start(self.runner.clock.now() - began);
    }

    fn restart(&mut self, parent: &Parent) {
        let is_guided = self.rng.random_bool(GUIDED_SHARE);
        let share = self.rng.random_range(if is_guided { KEPT_BY_GUIDED } else { KEPT_BY_FREE });
        let (kept, rest) = parent.moves.split_at((parent.moves.len() as f64 * share) as usize);
        let seed = self.rng.random();
        let style = if is_guided {
            Style::Guided { seed, line: rest.to_vec() }
        } else {
            Style::Varied { seed }
        };
        let from = self.runner.task.start.followed_by(kept);
        let deadline = self.pace.deadline_for_restart(&self.runner.clock, from.pieces_left());
        for line in self.runner.attempt(&Attempt { from, deadline, style }).lines {
            self.families().improve(parent.family, plan_of(line));
        }
    }
}

fn plan_of(line: Playout) -> Plan {
    Plan::new(line.moves, line.game.score())
}

/// The head start of a new family, as a share of its score.
const HEAD_START: f64 = 0.1;
/// After so many restarts, half of it is left.
const HALF_AFTER: f64 = 4.0;

/// A line to restart from. A pass from the start founds a family, and a restart may improve the
/// family that it came from. A new family scores less than one that has been worked on, even if it
/// would go further, so it is given a head start that fades.
struct Family {
    best: Plan,
    restarts: u32,
}

impl Family {
    /// Its score with its head start.
    fn promise(&self) -> i64 {
        let score = self.best.score();
        let fading = HALF_AFTER / (HALF_AFTER + f64::from(self.restarts));
        score + (score.abs() as f64 * HEAD_START * fading) as i64
    }
}

/// A line to restart from.
pub(super) struct Parent {
    pub family: usize,
    pub moves: Vec<Move>,
}

#[derive(Default)]
pub(super) struct Families(Vec<Family>);

impl Families {
    pub(super) fn add(&mut self, line: Plan) {
        self.0.push(Family { best: line, restarts: 0 });
    }

    /// A line that ties replaces the old one, so that the search drifts.
    pub(super) fn improve(&mut self, family: usize, line: Plan) {
        let best = &mut self.0[family].best;
        if line.score() >= best.score() {
            *best = line;
        }
    }

    /// The line of the most promising family, which is counted as restarted.
    pub(super) fn pick(&mut self) -> Option<Parent> {
        let families = self.0.iter_mut().enumerate();
        let (number, family) = families.max_by_key(|(_, family)| family.promise())?;
        family.restarts += 1;
        Some(Parent { family: number, moves: family.best.moves().to_vec() })
    }
}

/// The seconds of a pass from the start, for each piece, in a search of one second on one thread.
/// They grow with the root of the effort, so that more effort brings both wider passes and more.
const SECONDS_PER_PIECE: f64 = 0.2 / 225.0;
/// More than a pass holds for each of its seconds. Passes that are sized by this seldom have to
/// narrow, however many share the memory.
const BYTES_PER_SECOND: f64 = 20e6;
/// A search that is interrupted should have finished passes in hand. So none takes more than this
/// share of the time so far, once it is late enough for anyone to interrupt.
const SHARE_OF_PAST: f64 = 0.5;
const FIRST_SECONDS: f64 = 0.2;
/// A pass ends a little before the search does.
const SHARE_OF_REST: f64 = 0.96;
/// Passes from the start get this share of the time so far.
const SHARE_ON_STARTS: f64 = 0.55;
/// None begins after this share of the search, because no time would be left to improve its line.
const LAST_START: f64 = 0.7;
/// A restart is this much narrower than a pass from the start.
const RESTART_WIDTH: f64 = 0.5;

/// How long each narrow pass of one thread takes, and which of them begin at the start.
pub(super) struct Pace {
    /// On the board that the search starts from.
    pieces: usize,
    /// The length of a pass from the start, once the search is under way.
    full_seconds: f64,
    seconds_on_starts: f64,
}

impl Pace {
    /// `clock` is that of one of the `threads`.
    pub(super) fn new(clock: &Clock, threads: usize, pieces: usize) -> Self {
        let effort = clock.end() * threads as f64;
        let wanted = effort.sqrt() * pieces as f64 * SECONDS_PER_PIECE;
        let allowed = clock.memory_limit as f64 / BYTES_PER_SECOND;
        Self { pieces, full_seconds: wanted.min(allowed), seconds_on_starts: 0.0 }
    }

    pub(super) fn is_start_due(&self, clock: &Clock) -> bool {
        let now = clock.now();
        self.seconds_on_starts <= SHARE_ON_STARTS * now && now < LAST_START * clock.end()
    }

    pub(super) fn record_start(&mut self, seconds: f64) {
        self.seconds_on_starts += seconds;
    }

    pub(super) fn deadline_for_start(&self, clock: &Clock) -> f64 {
        self.deadline(clock, 1.0)
    }

    pub(super) fn deadline_for_restart(&self, clock: &Clock, pieces: usize) -> f64 {
        self.deadline(clock, RESTART_WIDTH * pieces as f64 / self.pieces as f64)
    }

    /// For a pass that takes this share of the time of one from the start.
    fn deadline(&self, clock: &Clock, share: f64) -> f64 {
        let now = clock.now();
        let longest = (now * SHARE_OF_PAST).max(FIRST_SECONDS);
        let seconds = self.full_seconds.min(longest) * share;
        now + seconds.min((clock.end() - now) * SHARE_OF_REST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(action: &str, score: i64) -> Plan {
        Plan::new(vec![action.parse().unwrap()], score)
    }

    #[test]
    fn a_new_family_that_is_close_gets_a_few_restarts() {
        let mut families = Families::default();
        families.add(line("m 1 1", 3000));
        for _ in 0..100 {
            families.pick();
        }
        families.add(line("m 2 2", 2850));
        families.add(line("m 3 3", 2000));
        let picks: Vec<_> = (0..6).map(|_| families.pick().unwrap().family).collect();
        assert_eq!(picks, [1, 1, 1, 1, 0, 0]);
    }

    #[test]
    fn a_tie_replaces_the_line_and_a_lower_score_does_not() {
        let mut families = Families::default();
        families.add(line("m 1 1", 100));
        families.improve(0, line("m 2 2", 100));
        families.improve(0, line("m 3 3", 99));
        assert_eq!(families.pick().unwrap().moves, ["m 2 2".parse().unwrap()]);
    }
}

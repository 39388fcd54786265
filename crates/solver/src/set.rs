//! Solves many games, with a core for each before any gets two.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};

use model::{GameType, SameGameModel};

use crate::{Solution, Solver};

/// With more at once, the largest boards alone could pass the memory limit.
const MAX_AT_ONCE: usize = 16;

/// One game of a set, solved.
#[derive(Debug)]
#[non_exhaustive]
pub struct Solved<T> {
    /// What came with the game.
    pub label: T,
    /// The best line found.
    pub solution: Solution,
    /// How long the search took.
    pub time: Duration,
}

impl Solver {
    /// Spends this solver's effort on each of `games`, and hands the results to `done` in their
    /// order. Games are taken as they are needed, so memory does not grow with their number. Once
    /// `stop` is set, the searches under way are dropped.
    ///
    /// ```
    /// use std::sync::atomic::AtomicBool;
    ///
    /// use model::{GameType, SameGameCreator};
    /// use solver::{Effort, Solver};
    ///
    /// let games = ["RRG", "RGGR"].into_iter().map(|row| {
    ///     let game = SameGameCreator::create_game(GameType::Classic, row.parse().unwrap(), 0);
    ///     (row, game.unwrap())
    /// });
    /// let solver = Solver::new(Effort::Width(9));
    /// let mut results = Vec::new();
    /// solver.solve_set(GameType::Classic, games, &AtomicBool::new(false), |solved| {
    ///     results.push((solved.label, solved.solution.pieces_left()));
    /// });
    /// assert_eq!(results, [("RRG", 1), ("RGGR", 0)]);
    /// ```
    pub fn solve_set<T: Send>(
        &self,
        game_type: GameType,
        games: impl Iterator<Item = (T, Box<dyn SameGameModel>)> + Send,
        stop: &AtomicBool,
        done: impl FnMut(Solved<T>),
    ) {
        let most_games = games.size_hint().1.unwrap_or(usize::MAX);
        let workers = most_games.clamp(1, self.threads.min(MAX_AT_ONCE));
        let set = Set { solver: *self, workers, game_type, stop, memory: RwLock::new(()) };
        let queue = Mutex::new((0..).zip(games));
        let (sender, results) = mpsc::sync_channel(workers);
        std::thread::scope(|scope| {
            for sender in vec![sender; workers] {
                scope.spawn(|| set.work(&queue, sender));
            }
            hand_over_in_order(results, done);
        });
    }
}

/// A result, and the place of its game in the set.
struct Numbered<T> {
    number: u64,
    solved: Solved<T>,
}

fn hand_over_in_order<T>(results: Receiver<Numbered<T>>, mut done: impl FnMut(Solved<T>)) {
    let mut waiting = BTreeMap::new();
    let mut due = 0;
    for Numbered { number, solved } in results {
        waiting.insert(number, solved);
        while let Some(solved) = waiting.remove(&due) {
            done(solved);
            due += 1;
        }
    }
    // These were finished before a stop dropped an earlier game.
    waiting.into_values().for_each(done);
}

struct Set<'a> {
    solver: Solver,
    workers: usize,
    game_type: GameType,
    stop: &'a AtomicBool,
    /// Shared by the searches that have a part of the memory, and held alone by one that needs it
    /// all.
    memory: RwLock<()>,
}

impl Set<'_> {
    /// Solves games from the queue until it is empty or the caller says to stop.
    fn work<T>(
        &self,
        queue: &Mutex<impl Iterator<Item = (u64, (T, Box<dyn SameGameModel>))>>,
        results: SyncSender<Numbered<T>>,
    ) {
        let next_game = || queue.lock().ok()?.next();
        while !self.is_stopped()
            && let Some((number, (label, game))) = next_game()
        {
            let solved = self.solve(label, &*game);
            if self.is_stopped() || results.send(Numbered { number, solved }).is_err() {
                return;
            }
        }
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    fn solve<T>(&self, label: T, game: &dyn SameGameModel) -> Solved<T> {
        let shared = self.memory.read().unwrap_or_else(PoisonError::into_inner);
        let solved = self.search(self.solver.one_of(self.workers), label, game);
        drop(shared);
        // A fixed width must give the moves that it gives alone.
        if self.workers > 1 && self.solver.has_fixed_width() && solved.solution.lacked_memory {
            let _alone = self.memory.write().unwrap_or_else(PoisonError::into_inner);
            return self.search(self.solver, solved.label, game);
        }
        solved
    }

    fn search<T>(&self, solver: Solver, label: T, game: &dyn SameGameModel) -> Solved<T> {
        let start = Instant::now();
        let solution = solver.search(self.game_type, game, self.stop, |_, _| {});
        Solved { label, solution, time: start.elapsed() }
    }
}

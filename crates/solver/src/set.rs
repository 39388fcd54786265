//! Solves many games, with a core for each before any gets two.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, RwLock, mpsc};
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
    /// Spends this solver's effort on each of `games`, and hands the results to `done` in their order.
    /// Games are taken as they are needed, so memory does not grow with their number. Once `stop` is
    /// set, the searches under way are dropped.
    ///
    /// ```
    /// use model::{GameType, SameGameCreator};
    /// use solver::{Effort, Solver};
    ///
    /// let game = |row: &'static str| (row, SameGameCreator::create_game(GameType::Classic, row.parse().unwrap(), 0).unwrap());
    /// let (games, mut results) = (["RRG", "RGGR"].map(game), Vec::new());
    /// Solver::new(Effort::Width(9)).solve_set(GameType::Classic, games.into_iter(), &false.into(), |solved| {
    ///     results.push((solved.label, solved.solution.pieces_left()));
    /// });
    /// assert_eq!(results, [("RRG", 1), ("RGGR", 0)]);
    /// ```
    pub fn solve_set<T: Send>(
        &self,
        game_type: GameType,
        games: impl Iterator<Item = (T, Box<dyn SameGameModel>)> + Send,
        stop: &AtomicBool,
        mut done: impl FnMut(Solved<T>),
    ) {
        let workers =
            games.size_hint().1.unwrap_or(usize::MAX).clamp(1, self.threads.min(MAX_AT_ONCE));
        let set = Set { solver: *self, workers, game_type, stop, memory: RwLock::new(()) };
        let (games, (sender, results)) =
            (Mutex::new((0_u64..).zip(games)), mpsc::sync_channel(workers));
        let next = || games.lock().ok()?.next().filter(|_| !stop.load(Relaxed));
        std::thread::scope(|scope| {
            for sender in vec![sender; workers] {
                let (set, next) = (&set, &next);
                scope.spawn(move || {
                    while let Some((number, (label, game))) = next()
                        && sender.send((number, set.solve(label, game))).is_ok()
                    {
                    }
                });
            }
            let (mut waiting, mut due) = (BTreeMap::new(), 0);
            for (number, solved) in results {
                waiting.insert(number, solved);
                while let Some(solved) = waiting.remove(&due) {
                    due += 1;
                    if let Some(solved) = solved {
                        done(solved);
                    }
                }
            }
            waiting.into_values().flatten().for_each(done);
        });
    }
}

struct Set<'a> {
    solver: Solver,
    workers: usize,
    game_type: GameType,
    stop: &'a AtomicBool,
    /// Shared by the searches that have a part of the memory, and held alone by one that needs it all.
    memory: RwLock<()>,
}

impl Set<'_> {
    fn solve<T>(&self, label: T, game: Box<dyn SameGameModel>) -> Option<Solved<T>> {
        let search = |solver: Solver| {
            let start = Instant::now();
            (solver.solve_until(self.game_type, &*game, self.stop, |_, _| {}), start.elapsed())
        };
        let shared = self.memory.read().unwrap_or_else(PoisonError::into_inner);
        let (mut solution, mut time) = search(self.solver.one_of(self.workers));
        drop(shared);
        // A fixed width must give the moves that it gives alone.
        if self.workers > 1 && self.solver.has_fixed_width() && solution.lacked_memory {
            let _alone = self.memory.write().unwrap_or_else(PoisonError::into_inner);
            (solution, time) = search(self.solver);
        }
        (!self.stop.load(Relaxed)).then_some(Solved { label, solution, time })
    }
}

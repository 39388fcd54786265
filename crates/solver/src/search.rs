//! Spends a budget on a game: greedy play first, then beams from the start and from part-way.

use model::{GameType, Plan, SameGameState};
use rayon::ThreadPool;

use crate::beam::{Beam, Pass, Puzzle, WidthControl};
use crate::bitboard::Frame;
use crate::bitboard_rules::BitboardRules;
use crate::classic::position::Position;
use crate::classic::{Classic, Ranking, phases};
use crate::clock::{Budget, Clock};
use crate::generic::{Generic, MAX_CELLS};
use crate::playout::Playout;
use crate::swaps::Swaps;
use crate::task::Task;
use crate::{Goal, Solution, greedy};

/// The share of the time for the pass from the start.
const FIRST_PASS_SHARE: f64 = 0.96;
/// The share of the time that is left for each restart.
const RESTART_SHARE: f64 = 0.9;
/// Restarts begin these shares of the way along the best line. A step of the golden ratio spreads
/// them evenly.
const FIRST_RESTART: f64 = 0.4;
const RESTART_STEP: f64 = 0.382;
const LATEST_RESTART: f64 = 0.7;
/// The work of setting a pass up and scoring its line. Without it, passes that have no move to rank
/// would never use up a budget of work.
const PASS_SECONDS: f64 = 1e-4;
/// A game with swaps on a larger board is hardly ever searched to its end.
const PROVABLE_CELLS: usize = 64;

/// How many of the lines from a position an attempt has looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coverage {
    Complete,
    Partial,
    /// The board is too large to search.
    Nothing,
}

impl Coverage {
    fn of(pass: &Pass) -> Self {
        if pass.exhaustive { Self::Complete } else { Self::Partial }
    }
}

pub(crate) struct Search<'a> {
    task: Task,
    best: Playout,
    clock: Clock<'a>,
    helpers: Option<ThreadPool>,
    /// It is told the share of the work that is done, and the best score.
    progress: &'a dyn Fn(f64, i64),
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        task: Task,
        clock: Clock<'a>,
        helpers: Option<ThreadPool>,
        progress: &'a dyn Fn(f64, i64),
    ) -> Self {
        let best = greedy::play(task.start.clone());
        Self { task, best, clock, helpers, progress }
    }

    pub(crate) fn run(mut self) -> Solution {
        let optimal = self.improve();
        let score = self.best_score();
        Solution {
            pieces_left: self.best.pieces_left(),
            lacked_memory: self.clock.lacked_memory(),
            plan: Plan::new(self.best.moves, score),
            optimal,
        }
    }

    fn best_score(&self) -> i64 {
        self.task.earlier_points + self.best.game.score()
    }

    /// Improves on the best line until the budget is spent. Tells whether it is proved optimal.
    fn improve(&mut self) -> bool {
        let ceiling = self.task.ceiling();
        let is_unbeatable = |line: &Playout| Some(line.game.score()) == ceiling;
        if self.task.start.game.is_game_over() || is_unbeatable(&self.best) {
            return true;
        }
        match self.attempt(0, FIRST_PASS_SHARE) {
            Coverage::Complete => return true,
            Coverage::Nothing => return false,
            Coverage::Partial => {}
        }
        let mut restart = FIRST_RESTART;
        while self.may_restart() && !is_unbeatable(&self.best) {
            let kept_moves = (self.best.moves.len() as f64 * restart) as usize;
            if self.attempt(kept_moves, RESTART_SHARE) == Coverage::Complete && kept_moves == 0 {
                return true;
            }
            restart = (restart + RESTART_STEP) % LATEST_RESTART;
        }
        is_unbeatable(&self.best)
    }

    /// A fixed width is one pass.
    fn may_restart(&mut self) -> bool {
        !self.clock.budget.is_fixed_width() && !self.clock.check().is_overdue()
    }

    /// Keeps the first moves of the best line, and searches on for a `share` of the time that is
    /// left.
    fn attempt(&mut self, kept_moves: usize, share: f64) -> Coverage {
        let from = self.task.start.followed_by(&self.best.moves[..kept_moves]);
        let Some(rules) = self.task.bitboard_rules else {
            return self.search_generic(&from, share);
        };
        let frame = frame_to_search(&*from.game);
        match frame.tiles() {
            (1, 1) => self.search_bitboard::<1, 1>(rules, frame, &from, share),
            (2, 1) => self.search_bitboard::<2, 1>(rules, frame, &from, share),
            (1 | 2, 2) => self.search_bitboard::<2, 2>(rules, frame, &from, share),
            _ => self.search_generic(&from, share),
        }
    }

    fn search_generic(&mut self, from: &Playout, share: f64) -> Coverage {
        match Generic::new(&self.task, &*from.game) {
            Some(puzzle) => self.search(&puzzle, from, share),
            None => Coverage::Nothing,
        }
    }

    fn search_bitboard<const W: usize, const H: usize>(
        &mut self,
        rules: BitboardRules,
        frame: Frame,
        from: &Playout,
        share: f64,
    ) -> Coverage {
        match rules {
            BitboardRules::Classic => self.search_classic::<W, H>(frame, from, share),
            BitboardRules::Swaps(after_move) => {
                let puzzle = Swaps::<W, H>::new(after_move, &*from.game, frame);
                self.search(&puzzle, from, share)
            }
        }
    }

    /// To clear the board, it first tries for points too, and gives them up only if that fails.
    fn search_classic<const W: usize, const H: usize>(
        &mut self,
        frame: Frame,
        from: &Playout,
        share: f64,
    ) -> Coverage {
        let start = Position::new(frame.read(&*from.game));
        let nets = phases::trained(W, H);
        let puzzle = |ranking| Classic::<W, H> { start, frame, nets, ranking };
        if self.task.goal == Goal::Score {
            return self.search(&puzzle(Ranking::POINTS), from, share);
        }
        let share_for_points = if self.best.is_cleared() { share } else { share / 2.0 };
        let coverage = self.search(&puzzle(Ranking::POINTS_IF_CLEARED), from, share_for_points);
        if coverage == Coverage::Complete || self.best.is_cleared() {
            return coverage;
        }
        self.search(&puzzle(Ranking::CLEARING), from, share)
    }

    fn search(&mut self, puzzle: &impl Puzzle, from: &Playout, share: f64) -> Coverage {
        if let Budget::Width(width) = self.clock.budget {
            return Coverage::of(&self.pass(puzzle, from, WidthControl::fixed(width)));
        }
        // The narrowest beam gives a fair line at once, and shows where the work lies.
        let started = self.clock.now();
        let trial = self.pass(puzzle, from, WidthControl::fixed(1));
        let now = self.clock.now();
        if trial.exhaustive || self.clock.check().is_overdue() {
            return Coverage::of(&trial);
        }
        let deadline = now + (self.clock.end() - now) * share;
        let widths = WidthControl::timed(puzzle, &trial.effort, started..now, deadline);
        Coverage::of(&self.pass(puzzle, from, widths))
    }

    /// Runs the beam once, and keeps its line if that is the best so far.
    fn pass(&mut self, puzzle: &impl Puzzle, from: &Playout, widths: WidthControl) -> Pass {
        let best_score = self.best_score();
        let report = |done| (self.progress)(done, best_score);
        let pass = Beam::new(puzzle, widths).run(&mut self.clock, self.helpers.as_ref(), &report);
        self.clock.add_work(PASS_SECONDS);
        for moves in &pass.lines {
            let line = greedy::finish(from.followed_by(moves));
            if self.is_better(&line) {
                self.best = line;
            }
        }
        pass
    }

    fn is_better(&self, line: &Playout) -> bool {
        let merit = |line: &Playout| self.task.goal.merit(line.game.score(), line.is_cleared());
        merit(line) > merit(&self.best)
    }
}

/// Whether a search of `game` is more than greedy play.
pub(crate) fn can_search(game_type: GameType, game: &dyn SameGameState) -> bool {
    let fits_bitboard = matches!(frame_to_search(game).tiles(), (1 | 2, 1 | 2));
    (fits_bitboard && BitboardRules::of(game_type).is_some()) || game.size().cells() <= MAX_CELLS
}

/// The part of the board to search. A large game that has shrunk gets a small one.
fn frame_to_search(game: &dyn SameGameState) -> Frame {
    let whole = Frame::whole(game.size());
    let is_small = game.size().cells() <= PROVABLE_CELLS || whole.tiles() == (1, 1);
    // A swap may use any empty cell, and only a search of them all can prove an optimum.
    if game.swaps_left().is_some() && is_small {
        whole
    } else {
        Frame::around_pieces(game).with_headroom()
    }
}

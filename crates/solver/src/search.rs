//! Spends a budget on a game: greedy play first, then beams from the start and from part-way.

use model::{GameType, MAX_SWAPS, Piece, Plan, SameGameCreator, SameGameState};
use rayon::ThreadPool;

use crate::beam::{Beam, Pass, Puzzle, WidthControl};
use crate::bitboard::Frame;
use crate::classic::position::Position;
use crate::classic::{Classic, Ranking, phases};
use crate::clock::{Budget, Clock};
use crate::generic::Generic;
use crate::greedy;
use crate::playout::Playout;
use crate::swaps::Swaps;
use crate::swaps::moves::AfterMove;
use crate::{Goal, Solution};

/// The share of the time for the pass from the start, and of what is left for each restart.
const FIRST_PASS: f64 = 0.96;
const RESTART: f64 = 0.9;
/// The work of setting a pass up and scoring its line. Without it, passes that have no move to rank
/// would never use up a budget of work.
const PASS_SECONDS: f64 = 1e-4;
/// A game with swaps on a larger board is hardly ever searched to its end.
const PROVABLE_CELLS: usize = 64;

pub(crate) struct Search<'a> {
    game_type: GameType,
    goal: Goal,
    /// The points made before the search, which its own copy of the game does not know.
    base: i64,
    start: Playout,
    best: Playout,
    clock: Clock<'a>,
    helpers: Option<ThreadPool>,
    progress: &'a dyn Fn(f64, i64),
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        game_type: GameType,
        game: &dyn SameGameState,
        goal: Goal,
        clock: Clock<'a>,
        helpers: Option<ThreadPool>,
        progress: &'a dyn Fn(f64, i64),
    ) -> Self {
        let swaps = game.swaps_left().unwrap_or(0).min(MAX_SWAPS);
        let copy = SameGameCreator::create_game(game_type, game.board(), swaps)
            .expect("the swaps are within the limit");
        let start = Playout::new(copy);
        Self {
            game_type,
            goal: if game_type == GameType::Classic { goal } else { Goal::Score },
            base: game.score(),
            best: greedy::play(start.clone()),
            start,
            clock,
            helpers,
            progress,
        }
    }

    pub(crate) fn run(mut self) -> Solution {
        let optimal = self.improve();
        Solution {
            pieces_left: self.best.pieces_left(),
            lacked_memory: self.clock.lacked_memory,
            plan: Plan::new(self.best.moves, self.base + self.best.game.score()),
            optimal: optimal.unwrap_or(false),
        }
    }

    /// Tells whether the best line is optimal; `None` if the board is too large to search.
    fn improve(&mut self) -> Option<bool> {
        let ceiling = self.ceiling();
        if self.start.game.is_game_over()
            || Some(self.best.game.score()) == ceiling
            || self.attempt(0, FIRST_PASS)?
        {
            return Some(true);
        }
        // Steps of the golden ratio spread the restarts evenly along the line.
        let mut share = 0.4;
        while !matches!(self.clock.budget, Budget::Width(_))
            && !self.clock.is_overdue()
            && Some(self.best.game.score()) != ceiling
        {
            let kept = (self.best.moves.len() as f64 * share) as usize;
            if self.attempt(kept, RESTART)? && kept == 0 {
                return Some(true);
            }
            share = (share + 0.382) % 0.7;
        }
        Some(Some(self.best.game.score()) == ceiling)
    }

    /// The score if each colour went as one block, which nothing can beat.
    fn ceiling(&self) -> Option<i64> {
        let board = self.start.game.board();
        let blocks = Piece::ALL.iter().map(|&piece| board.count(piece).saturating_sub(2) as i64);
        match self.game_type {
            GameType::Classic => Some(
                blocks.map(|block| block * block).sum::<i64>()
                    + i64::from(crate::classic::CLEAR_BONUS),
            ),
            GameType::FourPiece | GameType::Gravity | GameType::AutoMatch => Some(blocks.sum()),
            _ => None,
        }
    }

    /// Keeps the first moves of the best line, and searches on for a `share` of the time that is
    /// left. Tells whether every line from there was covered.
    fn attempt(&mut self, kept: usize, share: f64) -> Option<bool> {
        let from = self.start.followed_by(&self.best.moves[..kept]);
        let frame = self.frame(&*from.game);
        match frame.tiles() {
            (1, 1) => self.search_bitboard::<1, 1>(frame, &from, share),
            (2, 1) => self.search_bitboard::<2, 1>(frame, &from, share),
            (1 | 2, 2) => self.search_bitboard::<2, 2>(frame, &from, share),
            _ => None,
        }
        .or_else(|| {
            Some(self.search(&Generic::new(self.game_type, self.goal, &*from.game)?, &from, share))
        })
    }

    /// The part of the board to search. A large game that has shrunk gets a small one.
    fn frame(&self, game: &dyn SameGameState) -> Frame {
        let (whole, pieces) = (Frame::whole(game.size()), Frame::around_pieces(game));
        // A swap may use any empty cell, and only a search of them all can prove an optimum.
        let needs_empty_cells = game.swaps_left().is_some()
            && (game.size().cells() <= PROVABLE_CELLS || whole.tiles() == (1, 1));
        if needs_empty_cells { whole } else { pieces.with_headroom() }
    }

    /// `None` for rules that no bitboard knows.
    fn search_bitboard<const W: usize, const H: usize>(
        &mut self,
        frame: Frame,
        from: &Playout,
        share: f64,
    ) -> Option<bool> {
        Some(match self.game_type {
            GameType::Classic => self.search_classic::<W, H>(frame, from, share),
            other => self.search(
                &Swaps::<W, H>::new(AfterMove::of(other)?, &*from.game, frame),
                from,
                share,
            ),
        })
    }

    /// To clear the board, it first tries for points too, and gives them up only if that fails.
    fn search_classic<const W: usize, const H: usize>(
        &mut self,
        frame: Frame,
        from: &Playout,
        share: f64,
    ) -> bool {
        let start = Position::new(frame.read(&*from.game));
        let puzzle =
            |ranking| Classic::<W, H> { start, frame, nets: phases::trained(W, H), ranking };
        if self.goal == Goal::Score {
            return self.search(&puzzle(Ranking::POINTS), from, share);
        }
        let share_for_points = if self.best.pieces_left() == 0 { share } else { share / 2.0 };
        self.search(&puzzle(Ranking::POINTS_IF_CLEARED), from, share_for_points)
            || (self.best.pieces_left() > 0 && self.search(&puzzle(Ranking::CLEARING), from, share))
    }

    fn merit(&self, line: &Playout) -> (bool, i64) {
        self.goal.merit(line.game.score(), self.goal == Goal::Clear && line.pieces_left() == 0)
    }

    fn search(&mut self, puzzle: &impl Puzzle, from: &Playout, share: f64) -> bool {
        if let Budget::Width(width) = self.clock.budget {
            return self.pass(puzzle, from, WidthControl::fixed(width)).exhaustive;
        }
        // The narrowest beam gives a fair line at once, and shows where the work lies.
        let started = self.clock.now();
        let trial = self.pass(puzzle, from, WidthControl::fixed(1));
        let now = self.clock.now();
        if trial.exhaustive || self.clock.is_overdue() {
            return trial.exhaustive;
        }
        let widths = WidthControl::timed(
            puzzle,
            &trial.effort,
            started..now,
            now + (self.clock.end() - now) * share,
        );
        self.pass(puzzle, from, widths).exhaustive
    }

    fn pass(&mut self, puzzle: &impl Puzzle, from: &Playout, widths: WidthControl) -> Pass {
        let best = self.base + self.best.game.score();
        let report = |done| (self.progress)(done, best);
        let pass = Beam::new(puzzle, widths).run(&mut self.clock, self.helpers.as_ref(), &report);
        self.clock.add_work(PASS_SECONDS);
        for moves in &pass.lines {
            let line = greedy::finish(from.followed_by(moves));
            if self.merit(&line) > self.merit(&self.best) {
                self.best = line;
            }
        }
        pass
    }
}

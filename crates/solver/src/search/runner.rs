//! Carries out attempts, each on the fastest puzzle that fits its position.

use model::{GameType, Move, SameGameState};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::ThreadPool;

use super::Best;
use crate::beam::{Beam, Pass, Puzzle, WidthControl};
use crate::bitboard::Frame;
use crate::classic::position::Position;
use crate::classic::{Classic, Guide, Ranking};
use crate::clock::{Budget, Clock, MAX_SECONDS_PER_WIDTH};
use crate::generic::{Generic, MAX_CELLS};
use crate::swaps::Swaps;
use crate::task::{BitboardRules, Playout, Task};
use crate::{Goal, greedy};

/// What one pass of the beam is to do.
pub(super) struct Attempt {
    /// The moves that are kept. The pass searches on from there.
    pub from: Playout,
    /// When it is to end, in seconds from the start of the search.
    pub deadline: f64,
    pub style: Style,
}

impl Attempt {
    pub(super) fn plain(from: Playout, deadline: f64) -> Self {
        Self { from, deadline, style: Style::Plain }
    }
}

/// How a pass ranks positions.
pub(super) enum Style {
    /// In the tuned way.
    Plain,
    /// A little differently, in a way that is drawn from the seed.
    Varied { seed: u64 },
    /// Like `Varied`, but most of the board keeps close to what the moves of `line` make of it.
    Guided { seed: u64, line: Vec<Move> },
}

pub(super) struct Findings {
    pub coverage: Coverage,
    /// Whole games, from the start of the search.
    pub lines: Vec<Playout>,
}

/// How many of the lines from a position an attempt has looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coverage {
    Complete,
    Partial,
    /// The board is too large to search.
    Nothing,
}

/// The work of setting a pass up and scoring its line. Without it, passes that have no move to rank
/// would never use up a budget of work.
const PASS_SECONDS: f64 = 1e-4;
/// A game with swaps on a larger board is hardly ever searched to its end.
const PROVABLE_CELLS: usize = 64;

pub(super) struct Runner<'a> {
    pub task: &'a Task,
    pub best: &'a Best<'a>,
    pub clock: Clock<'a>,
    /// The threads that share each layer with this one.
    pub helpers: Option<&'a ThreadPool>,
    /// It is told the share of the work that is done.
    pub report: &'a dyn Fn(f64),
}

impl Runner<'_> {
    /// Whether another attempt is worth starting.
    pub(super) fn may_go_on(&mut self) -> bool {
        !self.clock.check().is_overdue() && !self.best.is_unbeatable()
    }

    /// Runs `work` on every thread, with the thread's number and a runner of its own. The result of
    /// that depends on the threads, so a search that must be repeatable gets only one.
    pub(super) fn on_each_thread(&mut self, work: impl Fn(&mut Runner, u64) + Sync) {
        let threads = self.separate_threads();
        let Some(helpers) = self.helpers.filter(|_| threads > 1) else { return work(self, 0) };
        let Self { task, best, ref clock, report, .. } = *self;
        let work = |thread: usize, report: &dyn Fn(f64)| {
            let clock = clock.one_of(threads);
            work(&mut Runner { task, best, clock, helpers: None, report }, thread as u64);
        };
        helpers.in_place_scope(|scope| {
            for thread in 1..threads {
                let work = &work;
                scope.spawn(move |_| work(thread, &|_| {}));
            }
            work(0, report);
        });
    }

    /// The threads that [`Runner::on_each_thread`] uses.
    pub(super) fn separate_threads(&self) -> usize {
        match (self.clock.budget, self.helpers) {
            (Budget::Time(_), Some(helpers)) => 1 + helpers.current_num_threads(),
            _ => 1,
        }
    }

    pub(super) fn attempt(&mut self, attempt: &Attempt) -> Findings {
        let Some(rules) = self.task.bitboard_rules else {
            return self.search_generic(attempt);
        };
        let frame = frame_to_search(&*attempt.from.game);
        match frame.tiles() {
            (1, 1) => self.search_bitboard::<1, 1>(rules, frame, attempt),
            (2, 1) => self.search_bitboard::<2, 1>(rules, frame, attempt),
            (1 | 2, 2) => self.search_bitboard::<2, 2>(rules, frame, attempt),
            _ => self.search_generic(attempt),
        }
    }

    fn search_generic(&mut self, attempt: &Attempt) -> Findings {
        match Generic::new(self.task, &*attempt.from.game) {
            Some(puzzle) => self.search(&puzzle, &attempt.from, attempt.deadline),
            None => Findings { coverage: Coverage::Nothing, lines: Vec::new() },
        }
    }

    fn search_bitboard<const W: usize, const H: usize>(
        &mut self,
        rules: BitboardRules,
        frame: Frame,
        attempt: &Attempt,
    ) -> Findings {
        match rules {
            BitboardRules::Classic => self.search_classic::<W, H>(frame, attempt),
            BitboardRules::Swaps(after_move) => {
                let puzzle = Swaps::<W, H>::new(after_move, &*attempt.from.game, frame);
                self.search(&puzzle, &attempt.from, attempt.deadline)
            }
        }
    }

    fn search_classic<const W: usize, const H: usize>(
        &mut self,
        frame: Frame,
        attempt: &Attempt,
    ) -> Findings {
        let Attempt { from, deadline, style } = attempt;
        let start = Position::<W, H>::new(frame.read(&*from.game));
        let puzzle = match (self.task.goal, style) {
            (Goal::Clear, _) => return self.clear_classic(start, frame, attempt),
            (Goal::Score, Style::Plain) => Classic::new(start, frame, Ranking::POINTS),
            (Goal::Score, Style::Varied { seed }) => {
                Classic::varied(start, frame, &mut ChaCha8Rng::seed_from_u64(*seed))
            }
            (Goal::Score, Style::Guided { seed, line }) => {
                let mut rng = ChaCha8Rng::seed_from_u64(*seed);
                let guide = Some(Guide::new(frame, &*from.game, line, &mut rng));
                Classic { guide, ..Classic::varied(start, frame, &mut rng) }
            }
        };
        self.search(&puzzle, from, *deadline)
    }

    /// It first tries for points too, and gives them up only if that fails.
    fn clear_classic<const W: usize, const H: usize>(
        &mut self,
        start: Position<W, H>,
        frame: Frame,
        attempt: &Attempt,
    ) -> Findings {
        let Attempt { from, deadline, .. } = attempt;
        let puzzle = |ranking| Classic::new(start, frame, ranking);
        let halfway = self.clock.now().midpoint(*deadline);
        let deadline_for_points = if self.best.is_cleared() { *deadline } else { halfway };
        let outcome = self.search(&puzzle(Ranking::POINTS_IF_CLEARED), from, deadline_for_points);
        if outcome.coverage == Coverage::Complete || self.best.is_cleared() {
            return outcome;
        }
        self.search(&puzzle(Ranking::CLEARING), from, *deadline)
    }

    fn search(&mut self, puzzle: &impl Puzzle, from: &Playout, deadline: f64) -> Findings {
        let Budget::Width(width) = self.clock.budget else {
            return self.search_until(puzzle, from, deadline);
        };
        if puzzle.seconds_per_width() > MAX_SECONDS_PER_WIDTH {
            self.clock.budget = Budget::work_of_width(width, puzzle.seconds_per_width());
            return self.search_until(puzzle, from, self.clock.end());
        }
        let pass = self.pass(Beam::new(puzzle, WidthControl::fixed(width)));
        self.play_out(from, &pass)
    }

    fn search_until(&mut self, puzzle: &impl Puzzle, from: &Playout, deadline: f64) -> Findings {
        let started = self.clock.now();
        let mut effort = Vec::new();
        if puzzle.children(0).is_none() {
            // The narrowest beam gives a fair line at once, and shows where the work lies.
            let trial = self.pass(Beam::new(puzzle, WidthControl::fixed(1)));
            let outcome = self.play_out(from, &trial);
            if trial.exhaustive || self.clock.check().is_overdue() {
                return outcome;
            }
            effort = trial.effort;
        }
        let widths = WidthControl::timed(puzzle, &effort, started..self.clock.now(), deadline);
        let pass = self.pass(Beam::new(puzzle, widths));
        self.play_out(from, &pass)
    }

    pub(super) fn pass(&mut self, beam: Beam<impl Puzzle>) -> Pass {
        let pass = beam.run(&mut self.clock, self.helpers, self.report);
        self.clock.add_work(PASS_SECONDS);
        pass
    }

    /// Plays the lines of a pass on the model, to the end of the game, and keeps the best so far.
    pub(super) fn play_out(&self, from: &Playout, pass: &Pass) -> Findings {
        let finish = |moves: &Vec<_>| greedy::finish(from.followed_by(moves));
        let lines: Vec<_> = pass.lines.iter().map(finish).collect();
        for line in &lines {
            self.best.offer(line);
        }
        let coverage = if pass.exhaustive { Coverage::Complete } else { Coverage::Partial };
        Findings { coverage, lines }
    }
}

/// Whether a search of `game` is more than greedy play.
pub(crate) fn can_search(game_type: GameType, game: &dyn SameGameState) -> bool {
    (fits_bitboard(game) && BitboardRules::of(game_type).is_some())
        || game.size().cells() <= MAX_CELLS
}

fn fits_bitboard(game: &dyn SameGameState) -> bool {
    matches!(frame_to_search(game).tiles(), (1 | 2, 1 | 2))
}

/// The part of the board to search. A large game that has shrunk gets a small one.
pub(super) fn frame_to_search(game: &dyn SameGameState) -> Frame {
    let whole = Frame::whole(game.size());
    let is_small = game.size().cells() <= PROVABLE_CELLS || whole.tiles() == (1, 1);
    // A swap may use any empty cell, and only a search of them all can prove an optimum.
    if game.swaps_left().is_some() && is_small {
        whole
    } else {
        Frame::around_pieces(game).with_headroom()
    }
}

//! The random changes that are tried on a line.

use rand::RngExt;

use super::Random;
use super::line::{Line, Piece, Step};
use crate::bitboard::{Bitboard, Cell, Cells, Place};
use crate::simd::Lanes;
use crate::swaps::moves::AfterMove;

/// The share of aimed swaps that come just before their match. The others come at any earlier
/// time, when other pieces share the row.
const JUST_BEFORE: f64 = 0.35;

/// One step less, one step more, or both.
pub(super) struct Change<const W: usize, const H: usize> {
    pub removed: Option<usize>,
    /// A step, and the index of the one that it comes before.
    pub inserted: Option<(usize, Step<W, H>)>,
}

impl<const W: usize, const H: usize> Change<W, H> {
    /// The steps before this index stay as they are.
    pub(super) fn first(&self) -> usize {
        let inserted = self.inserted.as_ref().map_or(usize::MAX, |&(index, _)| index);
        self.removed.map_or(inserted, |removed| removed.min(inserted))
    }
}

/// The indices of a line's steps, by their kind.
#[derive(Default)]
pub(super) struct Indices {
    swaps: Vec<usize>,
    matches: Vec<usize>,
}

impl Indices {
    pub(super) fn read<const W: usize, const H: usize>(&mut self, line: &Line<W, H>) {
        self.swaps.clear();
        self.matches.clear();
        for (index, step) in line.steps.iter().enumerate() {
            match step {
                Step::Swap(..) => self.swaps.push(index),
                Step::Match(_) => self.matches.push(index),
            }
        }
    }
}

/// Draws changes to one line. A draw that comes to nothing gives `None`.
pub(super) struct Changes<'a, const W: usize, const H: usize> {
    pub line: &'a Line<W, H>,
    pub indices: &'a Indices,
    pub max_swaps: usize,
    pub rng: &'a mut Random,
}

impl<const W: usize, const H: usize> Changes<'_, W, H> {
    /// The odds are tuned.
    #[inline(always)]
    pub(super) fn draw<L: Lanes>(&mut self) -> Option<Change<W, H>> {
        let Indices { swaps, matches } = self.indices;
        match self.rng.random_range(0..100_u32) {
            0..44 => self.aimed_swap::<L>().and_then(|swap| self.adding(swap)),
            44..62 => self.random_swap::<L>().and_then(|swap| self.adding(swap)),
            62..80 => self.redirect_swap::<L>(),
            80..84 => self.add_match::<L>(),
            84..85 => self.remove_one_of(swaps),
            85..90 => self.remove_one_of(matches),
            90..93 => self.move_one_of(swaps),
            _ => self.move_one_of(matches),
        }
    }

    /// A line that has no swap to spare gives one up.
    #[inline(always)]
    fn adding(&mut self, swap: (usize, Step<W, H>)) -> Option<Change<W, H>> {
        let is_full = self.line.end().swaps >= self.max_swaps;
        let removed = if is_full { Some(self.one_of(&self.indices.swaps)?) } else { None };
        Some(Change { removed, inserted: Some(swap) })
    }

    /// A swap that brings a lone piece to the edge of a block of its colour. The block need not
    /// have formed yet.
    #[inline(always)]
    fn aimed_swap<L: Lanes>(&mut self) -> Option<(usize, Step<W, H>)> {
        let (block_time, code, block) = self.some_block::<L>()?;
        let states = &self.line.states;
        let mut edge = block.neighbors() & !block;
        if self.line.after_move == AfterMove::Fall {
            edge = edge & states[block_time].board.load().pieces();
        }
        let mut target = states[block_time].piece_at(self.cell_of(edge & self.whole_frame())?);
        let mut time = block_time;
        if self.line.after_move == AfterMove::Fall && !self.rng.random_bool(JUST_BEFORE) {
            time = self.below(block_time + 1);
            // A piece is found only near where it was, so it is followed back step by step.
            for earlier in states[time..block_time].iter().rev() {
                target.cell = earlier.find(target)?;
            }
        }
        let state = &states[time];
        let planes = state.board.load::<L>();
        let lone = planes.colored(code) & !planes.links().joined();
        let sources = lone & self.line.frame.in_line_with(target.cell);
        let source = state.piece_at(self.cell_of(sources)?);
        let target = state.piece_at(target.cell);
        let is_promising = self.links_gained::<L>(time, source, target) > 0;
        is_promising.then_some((time, Step::Swap(source, target)))
    }

    /// A block, with its time and its colour: one that the line removes if pieces fall, and
    /// otherwise one that lies on the board.
    #[inline(always)]
    fn some_block<L: Lanes>(&mut self) -> Option<(usize, u8, Cells<L, W, H>)> {
        if self.line.after_move == AfterMove::Fall {
            let time = self.one_of(&self.indices.matches)?;
            let Step::Match(block) = &self.line.steps[time] else { return None };
            return Some((time, block.piece.code, Cells::load(&block.cells)));
        }
        let time = self.time();
        let board = &self.line.states[time].board;
        let code = board.get(self.any_cell());
        let planes = board.load::<L>();
        Some((time, code, planes.colored(code) & planes.links().joined()))
    }

    #[inline(always)]
    fn random_swap<L: Lanes>(&mut self) -> Option<(usize, Step<W, H>)> {
        let time = self.time();
        let state = &self.line.states[time];
        let first = state.piece_at(self.cell_of(state.board.load::<L>().pieces())?);
        let second = self.partner::<L>(time, first, None)?;
        let is_promising = self.links_gained::<L>(time, first, second) > 0;
        is_promising.then_some((time, Step::Swap(first, second)))
    }

    /// Keeps one piece of a swap, and half of the time also its place in the line, and the colour
    /// of the other piece.
    #[inline(always)]
    fn redirect_swap<L: Lanes>(&mut self) -> Option<Change<W, H>> {
        let index = self.one_of(&self.indices.swaps)?;
        let Step::Swap(mut kept, mut other) = self.line.steps[index] else { return None };
        if other.code != 0 && self.rng.random() {
            std::mem::swap(&mut kept, &mut other);
        }
        let keeps_time = self.line.after_move == AfterMove::Float || self.rng.random();
        let time = if keeps_time { index } else { self.time() };
        let state = &self.line.states[time];
        let first = state.piece_at(state.find(kept)?);
        let code = self.rng.random::<bool>().then_some(other.code);
        let second = self.partner::<L>(time, first, code)?;
        if time == index && second == other {
            return None;
        }
        Some(Change { removed: Some(index), inserted: Some((time, Step::Swap(first, second))) })
    }

    #[inline(always)]
    fn add_match<L: Lanes>(&mut self) -> Option<Change<W, H>> {
        if self.line.after_move == AfterMove::Float {
            return None;
        }
        let time = self.time();
        let state = &self.line.states[time];
        let mut ready = state.board.load::<L>().links().junctions();
        if let Some(Step::Match(next)) = self.line.steps.get(time) {
            ready = ready & !Cells::load(&next.cells);
        }
        let step = Step::matching(state.piece_at(self.cell_of(ready)?));
        Some(Change { removed: None, inserted: Some((time, step)) })
    }

    #[inline(always)]
    fn remove_one_of(&mut self, indices: &[usize]) -> Option<Change<W, H>> {
        Some(Change { removed: Some(self.one_of(indices)?), inserted: None })
    }

    #[inline(always)]
    fn move_one_of(&mut self, indices: &[usize]) -> Option<Change<W, H>> {
        let index = self.one_of(indices)?;
        let time = self.time();
        if time == index || time == index + 1 {
            return None;
        }
        Some(Change { removed: Some(index), inserted: Some((time, self.line.steps[index])) })
    }

    /// A cell that `piece` can be swapped with, which holds `code` if that is given.
    #[inline(always)]
    fn partner<L: Lanes>(&mut self, time: usize, piece: Piece, code: Option<u8>) -> Option<Piece> {
        let state = &self.line.states[time];
        let planes = state.board.load::<L>();
        let wanted = match code {
            Some(code) => planes.colored(code),
            None => !planes.colored(piece.code),
        };
        Some(state.piece_at(self.cell_of(wanted & self.line.frame.in_line_with(piece.cell))?))
    }

    /// By how many the links between pieces of one colour grow at once.
    #[inline(always)]
    fn links_gained<L: Lanes>(&self, time: usize, first: Piece, second: Piece) -> i32 {
        let planes = self.line.states[time].board.load::<L>();
        let others = !(Cells::only(first.cell) | Cells::only(second.cell));
        let around_first = Cells::only(first.cell).neighbors() & others;
        let around_second = Cells::only(second.cell).neighbors() & others;
        let like_first = planes.colored(first.code);
        let like_second = planes.colored(second.code) & planes.pieces();
        let before = (around_first & like_first) | (around_second & like_second);
        let after = (around_second & like_first) | (around_first & like_second);
        after.total() as i32 - before.total() as i32
    }

    #[inline(always)]
    fn whole_frame<L: Lanes>(&self) -> Cells<L, W, H> {
        Cells::rectangle(self.line.frame.rows, self.line.frame.cols)
    }

    /// A place for a new step. Where pieces float the order hardly matters, and the last board is
    /// the one that scores.
    #[inline(always)]
    fn time(&mut self) -> usize {
        let last = self.line.steps.len();
        if self.line.after_move == AfterMove::Float { last } else { self.below(last + 1) }
    }

    #[inline(always)]
    fn any_cell(&mut self) -> Cell {
        let column = self.below(self.line.frame.cols);
        let height = self.below(self.line.frame.rows);
        Bitboard::<W, H>::cell(Place { column, height })
    }

    #[inline(always)]
    fn cell_of<L: Lanes>(&mut self, cells: Cells<L, W, H>) -> Option<Cell> {
        L::call(
            #[inline(always)]
            || cells.nth(self.below(cells.total() as usize) as u32),
        )
    }

    #[inline(always)]
    fn one_of(&mut self, indices: &[usize]) -> Option<usize> {
        indices.get(self.below(indices.len())).copied()
    }

    /// A number under `bound`, or 0 if there is none.
    #[inline(always)]
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.rng.random::<u32>()) * bound as u64) >> 32) as usize
    }
}

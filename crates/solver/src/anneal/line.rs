//! A line of play whose moves name pieces and not cells, so that most of it still makes sense after
//! an earlier move has changed.

use model::Move;

use crate::bitboard::{Bitboard, Cell, Cells, Frame, Place, Plane, Planes};
use crate::simd::Lanes;
use crate::swaps::moves::AfterMove;

/// The labels that fit a bitboard's three planes.
const LABELS: usize = 8;
const SMALLEST_BLOCK: i32 = 3;

/// A piece, or an empty cell, as it was last seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Piece {
    pub cell: Cell,
    /// 0 for an empty cell.
    pub code: u8,
    label: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Block<const W: usize, const H: usize> {
    /// The piece that it is found by.
    pub piece: Piece,
    pub cells: Plane<W, H>,
    pub size: i32,
}

#[derive(Clone, Copy)]
pub(super) enum Step<const W: usize, const H: usize> {
    Match(Block<W, H>),
    /// Only the second may be an empty cell.
    Swap(Piece, Piece),
}

impl<const W: usize, const H: usize> Step<W, H> {
    /// A match of whatever block holds `piece`.
    pub(super) fn matching(piece: Piece) -> Self {
        Self::Match(Block { piece, cells: [[Default::default(); W]; H], size: 0 })
    }

    #[inline(always)]
    pub(super) fn pieces_taken(&self) -> i32 {
        match self {
            Self::Match(block) => block.size,
            Self::Swap(..) => 0,
        }
    }

    fn to_move(self, frame: Frame) -> Move {
        let at = |piece: Piece| frame.position_of::<W, H>(piece.cell);
        match self {
            Self::Match(block) => Move::Match(at(block.piece)),
            Self::Swap(first, second) => Move::Swap(at(first), at(second)),
        }
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct State<const W: usize, const H: usize> {
    pub board: Bitboard<W, H>,
    /// The height at which each piece began, modulo 8. It falls with the piece, and so tells it
    /// from its neighbours in the column.
    labels: Bitboard<W, H>,
    pub score: i32,
    pub swaps: usize,
}

impl<const W: usize, const H: usize> State<W, H> {
    pub(super) fn new(board: Bitboard<W, H>) -> Self {
        let mut labels = Bitboard::EMPTY;
        for cell in (0..Bitboard::<W, H>::CELLS as Cell).filter(|&cell| board.get(cell) != 0) {
            labels.put(cell, (Bitboard::<W, H>::place(cell).height % LABELS) as u8);
        }
        Self { board, labels, score: 0, swaps: 0 }
    }

    #[inline(always)]
    pub(super) fn piece_at(&self, cell: Cell) -> Piece {
        Piece { cell, code: self.board.get(cell), label: self.labels.get(cell) }
    }

    /// Where `piece` is now. Labels repeat, so this may find another piece, which does no harm:
    /// every move is checked when it is played.
    #[inline(always)]
    pub(super) fn find(&self, piece: Piece) -> Option<Cell> {
        const REACH: usize = LABELS / 2;
        let Place { column, height } = Bitboard::<W, H>::place(piece.cell);
        let alike = self.labels.heights_of(piece.label, column) & !self.board.heights_of(0, column);
        let near = (alike << REACH >> height) & ((2 << (2 * REACH)) - 1);
        if near == 0 {
            return None;
        }
        let has_stayed = near & (1 << REACH) != 0;
        let offset = if has_stayed { REACH } else { near.trailing_zeros() as usize };
        Some(Bitboard::<W, H>::cell(Place { column, height: height + offset - REACH }))
    }

    /// The block that has taken the place of `known`: that of its piece, or else another of its
    /// colour in the same cells.
    #[inline(always)]
    fn find_block<L: Lanes>(&self, known: &Block<W, H>) -> Option<(Cell, Cells<L, W, H>)> {
        let color = self.board.load::<L>().colored(known.piece.code);
        let old_cells = Cells::load(&known.cells);
        // Most blocks are still whole, and a fill from all their cells ends at once.
        if known.size > 0 && (old_cells & !color).is_empty() {
            return Some((known.piece.cell, old_cells.fill(color)));
        }
        let cell = self.find(known.piece).unwrap_or(known.piece.cell);
        let block = (Cells::only(cell) & color).fill(color);
        if block.total() as i32 >= SMALLEST_BLOCK {
            return Some((cell, block));
        }
        let cell = (self.board.load::<L>().links().junctions() & color & old_cells).first()?;
        Some((cell, Cells::only(cell).fill(color)))
    }

    /// Where a swap takes the piece in `from`; `None` if the two are no longer in line. An empty
    /// `partner` stands for its column.
    #[inline(always)]
    fn find_partner(&self, from: Cell, partner: Piece) -> Option<Cell> {
        let from = Bitboard::<W, H>::place(from);
        let Place { column, height } = Bitboard::<W, H>::place(partner.cell);
        if partner.code == 0 {
            let height = if column == from.column { height } else { from.height };
            return Some(Bitboard::<W, H>::cell(Place { column, height }));
        }
        let cell = self.find(partner)?;
        let is_in_line =
            column == from.column || Bitboard::<W, H>::place(cell).height == from.height;
        is_in_line.then_some(cell)
    }

    /// Puts the board after a move in place, and does what the variant does next.
    #[inline(always)]
    fn settle<L: Lanes>(&mut self, planes: [Planes<L, W, H>; 2], after_move: AfterMove) {
        let [mut board, mut labels] = planes;
        match after_move {
            AfterMove::Float => {}
            AfterMove::Fall => [board, labels] = board.collapse_with(labels, board.holes()),
            AfterMove::Vanish => {
                let ready = board.links().ready_blocks();
                board = board.without(ready.cells);
                labels = labels.without(ready.cells);
                self.score += ready.points;
            }
        }
        self.board = board.store();
        self.labels = labels.store();
    }
}

#[derive(Clone)]
pub(super) struct Line<const W: usize, const H: usize> {
    pub after_move: AfterMove,
    pub frame: Frame,
    pub steps: Vec<Step<W, H>>,
    /// Before each step, and after the last.
    pub states: Vec<State<W, H>>,
}

impl<const W: usize, const H: usize> Line<W, H> {
    pub(super) fn new(after_move: AfterMove, frame: Frame, start: State<W, H>) -> Self {
        Self { after_move, frame, steps: Vec::new(), states: vec![start] }
    }

    #[inline(always)]
    pub(super) fn end(&self) -> &State<W, H> {
        &self.states[self.steps.len()]
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.steps.iter().map(|step| step.to_move(self.frame)).collect()
    }

    #[inline(always)]
    pub(super) fn restart(&mut self, start: &State<W, H>) {
        self.steps.clear();
        self.states.truncate(1);
        self.states[0] = *start;
    }

    /// Replaces the steps from `first` on with those of `rest`, which starts there.
    #[inline(always)]
    pub(super) fn replace_from(&mut self, first: usize, rest: &Self) {
        self.steps.truncate(first);
        self.steps.extend_from_slice(&rest.steps);
        self.states.truncate(first);
        self.states.extend_from_slice(&rest.states);
    }

    /// The step that makes `action` at the end of the line; `None` if it leaves the frame.
    pub(super) fn step_for(&self, action: Move) -> Option<Step<W, H>> {
        let piece_at = |at| Some(self.end().piece_at(self.frame.cell_of::<W, H>(at)?));
        match action {
            Move::Match(at) => Some(Step::matching(piece_at(at)?)),
            Move::Swap(a, b) if piece_at(a)?.code == 0 => {
                Some(Step::Swap(piece_at(b)?, piece_at(a)?))
            }
            Move::Swap(a, b) => Some(Step::Swap(piece_at(a)?, piece_at(b)?)),
            _ => None,
        }
    }

    /// Adds `step` with its pieces where they are now, and returns how many pieces it took. `None`
    /// if it is no longer legal, or would change nothing.
    #[inline(always)]
    pub(super) fn play<L: Lanes>(&mut self, step: &Step<W, H>) -> Option<i32> {
        L::call(
            #[inline(always)]
            || match step {
                Step::Match(known) => {
                    let (cell, cells) = self.end().find_block::<L>(known)?;
                    Some(self.remove(cell, cells))
                }
                &Step::Swap(first, second) => {
                    let from = self.end().find(first)?;
                    let to = self.end().find_partner(from, second)?;
                    self.swap::<L>(from, to).then_some(0)
                }
            },
        )
    }

    #[inline(always)]
    fn remove<L: Lanes>(&mut self, cell: Cell, cells: Cells<L, W, H>) -> i32 {
        let mut state = *self.end();
        let size = cells.total() as i32;
        let block = Block { piece: state.piece_at(cell), cells: cells.store(), size };
        let board = state.board.load().without(cells);
        let labels = state.labels.load().without(cells);
        state.score += size - 2;
        state.settle([board, labels], self.after_move);
        self.steps.push(Step::Match(block));
        self.states.push(state);
        size
    }

    #[inline(always)]
    fn swap<L: Lanes>(&mut self, from: Cell, to: Cell) -> bool {
        let mut state = *self.end();
        let first = state.piece_at(from);
        let second = state.piece_at(to);
        if first.code == second.code {
            return false;
        }
        let both = Cells::<L, W, H>::only(from) | Cells::only(to);
        let board = state.board.load().toggle(both, first.code ^ second.code);
        state.swaps += 1;
        if second.code != 0 && self.after_move != AfterMove::Vanish {
            // The labels stay, so that later moves find whichever piece is there.
            state.board = board.store();
        } else {
            let flips = if second.code == 0 { first.label } else { 0 };
            let labels = state.labels.load().toggle(both, flips);
            state.settle([board, labels], self.after_move);
        }
        self.steps.push(Step::Swap(first, second));
        self.states.push(state);
        true
    }

    /// Removes the blocks that are left, and returns the final score; `None` if that is under
    /// `least`.
    #[inline(always)]
    pub(super) fn finish<L: Lanes>(&mut self, least: i32) -> Option<i32> {
        L::call(
            #[inline(always)]
            || {
                if self.after_move == AfterMove::Float {
                    return self.score_with_blocks::<L>(least);
                }
                while let Some(cell) = self.end().board.load::<L>().links().junctions().first() {
                    self.play::<L>(&Step::matching(self.end().piece_at(cell)))?;
                }
                Some(self.end().score).filter(|&score| score >= least)
            },
        )
    }

    /// Where nothing falls, the order of the last matches does not matter, so they are only
    /// counted. Euler's formula, which never counts too little, turns most lines down first.
    #[inline(always)]
    fn score_with_blocks<L: Lanes>(&self, least: i32) -> Option<i32> {
        let end = self.end();
        let links = end.board.load::<L>().links();
        if end.score + links.euler_points() < least {
            return None;
        }
        Some(end.score + links.ready_blocks().points).filter(|&score| score >= least)
    }
}

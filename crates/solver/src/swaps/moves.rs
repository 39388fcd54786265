//! The moves of the variants with swaps on a bitboard: how they are played, and how they are
//! listed. A list is made for every position that is expanded, so nothing here allocates.

use crate::bitboard::{Bitboard, Cell, Cells, Frame, Place, Planes, outlined};
use crate::simd::{Lanes, SIDE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterMove {
    /// Nothing: pieces stay where they are.
    Float,
    Fall,
    /// Every block that is ready goes.
    Vanish,
}

/// A cell, and the code of what it holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct CodedCell {
    pub cell: Cell,
    pub code: u8,
}

impl CodedCell {
    #[inline(always)]
    pub(crate) fn on<const W: usize, const H: usize>(board: &Bitboard<W, H>, cell: Cell) -> Self {
        Self { cell, code: board.get(cell) }
    }
}

/// The board after a move, and what the move scored.
pub(crate) struct Played<L, const W: usize, const H: usize> {
    pub planes: Planes<L, W, H>,
    pub points: i32,
}

impl<L: Lanes, const W: usize, const H: usize> Planes<L, W, H> {
    #[inline(always)]
    pub(crate) fn remove(self, block: Cells<L, W, H>, after_move: AfterMove) -> Played<L, W, H> {
        let mut played = self.without(block).settle(after_move);
        played.points += block.total() as i32 - 2;
        played
    }

    #[inline(always)]
    pub(crate) fn swap(self, a: CodedCell, b: CodedCell, after_move: AfterMove) -> Played<L, W, H> {
        let planes = self.toggle(Cells::only(a.cell) | Cells::only(b.cell), a.code ^ b.code);
        // A swap of two pieces leaves no hole to fall into.
        if after_move == AfterMove::Fall && a.code != 0 && b.code != 0 {
            return Played { planes, points: 0 };
        }
        planes.settle(after_move)
    }

    #[inline(always)]
    fn settle(self, after_move: AfterMove) -> Played<L, W, H> {
        outlined!({
            match after_move {
                AfterMove::Float => Played { planes: self, points: 0 },
                AfterMove::Fall => Played { planes: self.collapse(self.holes()), points: 0 },
                AfterMove::Vanish => {
                    let ready = self.links().ready_blocks();
                    Played { planes: self.without(ready.cells), points: ready.points }
                }
            }
        })
    }
}

/// A row and a column of the largest bitboard together.
const MAX_PARTNERS: usize = 4 * SIDE;

/// A board cell by cell, for listing its swaps.
pub(super) struct Grid<'a> {
    /// The cells of a frame, row by row.
    pub cells: &'a [CodedCell],
    pub cols: usize,
}

impl<'a> Grid<'a> {
    #[inline(always)]
    pub(super) fn read<const W: usize, const H: usize>(
        board: &Bitboard<W, H>,
        frame: Frame,
        storage: &'a mut [CodedCell],
    ) -> Self {
        let cells = &mut storage[..frame.cells()];
        for (height, row) in cells.chunks_exact_mut(frame.cols).enumerate() {
            for (column, coded) in row.iter_mut().enumerate() {
                *coded = CodedCell::on(board, Bitboard::<W, H>::cell(Place { column, height }));
            }
        }
        Self { cells, cols: frame.cols }
    }

    /// The later cells in the row and then the column of the cell at `index` that differ from it.
    #[inline(always)]
    pub(super) fn partners(&self, index: usize) -> Partners {
        let code = self.cells[index].code;
        let row_end = (index / self.cols + 1) * self.cols;
        let mut partners = Partners { indices: [0; MAX_PARTNERS], count: 0 };
        for other in index + 1..row_end {
            partners.push_if(other, self.cells[other].code != code);
        }
        for other in (index + self.cols..self.cells.len()).step_by(self.cols) {
            partners.push_if(other, self.cells[other].code != code);
        }
        partners
    }
}

/// The cells that one cell can be swapped with, as indices into the grid.
pub(super) struct Partners {
    indices: [u16; MAX_PARTNERS],
    count: usize,
}

impl Partners {
    /// It always writes and only sometimes counts, because a branch here could not be predicted.
    #[inline(always)]
    fn push_if(&mut self, index: usize, is_wanted: bool) {
        self.indices[self.count] = index as u16;
        self.count += usize::from(is_wanted);
    }

    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.indices[..self.count].iter().copied().map(usize::from)
    }
}

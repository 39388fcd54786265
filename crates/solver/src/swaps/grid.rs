//! A board cell by cell, for listing its swaps. One is made for every position that is expanded, so
//! nothing here allocates.

use super::moves::CodedCell;
use crate::bitboard::{Bitboard, Frame, Place};
use crate::simd::SIDE;

/// A row and a column of the largest bitboard together.
const MAX_PARTNERS: usize = 4 * SIDE;

/// A value for each cell of a bitboard. An array's length cannot be a product of `W` and `H`.
pub(super) struct PerCell<T, const W: usize, const H: usize>([[[T; SIDE * SIDE]; W]; H]);

impl<T: Copy + Default, const W: usize, const H: usize> PerCell<T, W, H> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([[[T::default(); SIDE * SIDE]; W]; H])
    }

    #[inline(always)]
    pub(super) fn first_mut(&mut self, count: usize) -> &mut [T] {
        &mut self.0.as_flattened_mut().as_flattened_mut()[..count]
    }
}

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
        storage: &'a mut PerCell<CodedCell, W, H>,
    ) -> Self {
        let cells = storage.first_mut(frame.rows * frame.cols);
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

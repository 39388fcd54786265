//! The moves of the variants with swaps on a bitboard: how they are played, and how they are listed.
//! A list is made for every position that is expanded, so nothing here allocates.

use crate::bitboard::{Bitboard, COLORS, Cell, Cells, Frame, Place, Planes, outlined};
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
                AfterMove::Fall => {
                    let holes = self.pieces().smear_down() & !self.pieces();
                    Played { planes: self.collapse(holes), points: 0 }
                }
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

pub(super) const SHORTLIST_LENGTH: usize = 300;
/// A swap gains at most four links at either end.
const MAX_GAIN: usize = 8;

/// For one cell, the links that each code would gain there over the present one.
type Gains = [i8; COLORS + 1];

/// Two indices into the grid.
type Swap = [u16; 2];

/// The swaps that join the most pieces to their own colour. A large board has too many to rank them
/// all.
pub(super) struct Shortlist {
    /// From a gain of one link upwards.
    by_gain: [Bucket; MAX_GAIN],
}

impl Shortlist {
    pub(super) fn new() -> Self {
        Self {
            by_gain: [const { Bucket { swaps: [[0; 2]; SHORTLIST_LENGTH], count: 0 } }; MAX_GAIN],
        }
    }

    /// Adds the swaps of a grid that is on `W` by `H` tiles.
    pub(super) fn fill<const W: usize, const H: usize>(&mut self, grid: &Grid) {
        let mut storage = PerCell::<Gains, W, H>::new();
        let gains = storage.first_mut(grid.cells.len());
        count_gains(grid, gains);
        for (a, first) in grid.cells.iter().enumerate() {
            for b in grid.partners(a).iter() {
                let second = grid.cells[b];
                // Two neighbours have each counted a link to the piece that the swap takes away.
                let are_neighbors = (b == a + 1) | (b == a + grid.cols);
                let gain = gains[a][usize::from(second.code)] + gains[b][usize::from(first.code)]
                    - 2 * i8::from(are_neighbors);
                if gain > 0 {
                    self.by_gain[gain as usize - 1].push([a as u16, b as u16]);
                }
            }
        }
    }

    /// The best first, each as two indices into the grid.
    pub(super) fn swaps(&self) -> impl Iterator<Item = [usize; 2]> {
        let swaps = self.by_gain.iter().rev().flat_map(|bucket| &bucket.swaps[..bucket.count]);
        swaps.take(SHORTLIST_LENGTH).map(|swap| swap.map(usize::from))
    }
}

/// The first swaps that were found with one gain.
struct Bucket {
    swaps: [Swap; SHORTLIST_LENGTH],
    count: usize,
}

impl Bucket {
    fn push(&mut self, swap: Swap) {
        if self.count < SHORTLIST_LENGTH {
            self.swaps[self.count] = swap;
            self.count += 1;
        }
    }
}

/// Fills in `gains`, which must start at zero.
fn count_gains(grid: &Grid, gains: &mut [Gains]) {
    let code = |index: usize| usize::from(grid.cells[index].code);
    let mut count_neighbors = |a: usize, b: usize| {
        gains[a][code(b)] += 1;
        gains[b][code(a)] += 1;
    };
    for index in 0..grid.cells.len() {
        if (index + 1) % grid.cols > 0 {
            count_neighbors(index, index + 1);
        }
        if index + grid.cols < grid.cells.len() {
            count_neighbors(index, index + grid.cols);
        }
    }
    for (index, links) in gains.iter_mut().enumerate() {
        // Empty cells have no links.
        links[0] = 0;
        let present = links[code(index)];
        *links = links.map(|count| count - present);
    }
}

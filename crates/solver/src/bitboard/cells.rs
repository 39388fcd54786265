//! A set of cells on a board that is `W` tiles wide and `H` tiles high, one bit for each.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not};

use super::columns::Columns;
use crate::simd::{Lanes, SIDE, Tile, quads};

/// A set in memory: bands of 16 rows from the bottom, each of tiles from the left.
pub(crate) type Plane<const W: usize, const H: usize> = [[Tile; W]; H];

const TILE_CELLS: usize = SIDE * SIDE;

/// A set in registers.
#[derive(Clone, Copy)]
pub(crate) struct Cells<L, const W: usize, const H: usize>([Columns<L, W>; H]);

operator!(BitAnd bitand for Cells<W, H> in H parts);
operator!(BitOr bitor for Cells<W, H> in H parts);
operator!(BitXor bitxor for Cells<W, H> in H parts);

impl<L: Lanes, const W: usize, const H: usize> Not for Cells<L, W, H> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::columns(Columns::splat(u16::MAX))
    }
}

/// Adds each column as one number, so that a carry runs upwards.
impl<L: Lanes, const W: usize, const H: usize> Add for Cells<L, W, H> {
    type Output = Self;
    #[inline(always)]
    fn add(mut self, other: Self) -> Self {
        let a = self.0[0];
        let b = other.0[0];
        self.0[0] = a + b;
        if H == 2 {
            // The top bit carries if it is set in both, or in one and no longer in the sum.
            let carry = ((a & b) | ((a | b) & !self.0[0])).down(SIDE as i32 - 1);
            self.0[H - 1] = self.0[H - 1] + other.0[H - 1] + carry;
        }
        self
    }
}

impl<L: Lanes, const W: usize, const H: usize> Cells<L, W, H> {
    /// The columns in which `mask` is all ones.
    #[inline(always)]
    pub(crate) fn columns(mask: Columns<L, W>) -> Self {
        Self([mask; H])
    }

    /// The rows whose bits are set, from the bottom.
    #[inline(always)]
    pub(crate) fn rows(bits: u16) -> Self {
        let mut rows = Self::none();
        rows.0[0] = Columns::splat(bits);
        rows
    }

    /// So many rows and columns, from the bottom left.
    #[inline(always)]
    pub(crate) fn rectangle(rows: usize, cols: usize) -> Self {
        let heights = (1_u64 << rows) - 1;
        let mut cells = Self::columns(Columns::first(cols as u16));
        each!(band in H => {
            cells.0[band] = cells.0[band] & Columns::splat((heights >> (band * SIDE)) as u16);
        });
        cells
    }

    #[inline(always)]
    pub(crate) fn none() -> Self {
        Self::columns(Columns::splat(0))
    }

    #[inline(always)]
    pub(crate) fn only(cell: Cell) -> Self {
        /// The last one is empty, for the tiles that the cell is not in.
        static TILES: [Tile; TILE_CELLS + 1] = {
            let mut tiles = [[0; SIDE]; TILE_CELLS + 1];
            let mut cell = 0;
            while cell < TILE_CELLS {
                tiles[cell][cell / SIDE] = 1 << (cell % SIDE);
                cell += 1;
            }
            tiles
        };
        let mut only = Self::none();
        each!(band in H => each!(tile in W => {
            let within = usize::from(cell).wrapping_sub((band * W + tile) * TILE_CELLS);
            only.0[band].0[tile] = L::load(&TILES[within.min(TILE_CELLS)]);
        }));
        only
    }

    #[inline(always)]
    pub(crate) fn load(plane: &Plane<W, H>) -> Self {
        let mut cells = Self::none();
        each!(band in H => each!(tile in W => cells.0[band].0[tile] = L::load(&plane[band][tile])));
        cells
    }

    #[inline(always)]
    pub(crate) fn store(self) -> Plane<W, H> {
        let mut plane = [[[0; SIDE]; W]; H];
        each!(band in H => each!(tile in W => plane[band][tile] = self.0[band].0[tile].store()));
        plane
    }

    /// Moves every cell up. Like `down`, `left` and `right`, it drops what leaves the board.
    #[inline(always)]
    pub(crate) fn up(mut self, rows: i32) -> Self {
        if H == 2 {
            self.0[H - 1] = self.0[H - 1].up(rows) | self.0[0].down(SIDE as i32 - rows);
        }
        self.0[0] = self.0[0].up(rows);
        self
    }

    #[inline(always)]
    pub(crate) fn down(mut self, rows: i32) -> Self {
        if H == 2 {
            self.0[0] = self.0[0].down(rows) | self.0[H - 1].up(SIDE as i32 - rows);
        }
        self.0[H - 1] = self.0[H - 1].down(rows);
        self
    }

    #[inline(always)]
    pub(crate) fn left(mut self) -> Self {
        each!(band in H => self.0[band] = self.0[band].left());
        self
    }

    #[inline(always)]
    pub(crate) fn right(mut self) -> Self {
        each!(band in H => self.0[band] = self.0[band].right());
        self
    }

    /// The cells that touch one of these.
    #[inline(always)]
    pub(crate) fn neighbors(self) -> Self {
        self.left() | self.right() | self.up(1) | self.down(1)
    }

    /// The cells that touch two or more of these.
    #[inline(always)]
    pub(crate) fn shared_neighbors(self) -> Self {
        let [left, right, up, down] = [self.left(), self.right(), self.up(1), self.down(1)];
        (left & right) | (up & down) | ((left | right) & (up | down))
    }

    /// These cells, which must lie in `area`, and all of it that is joined to them.
    #[inline(always)]
    pub(crate) fn fill(mut self, area: Self) -> Self {
        outlined!({
            loop {
                // Two steps at a time, because a mispredicted exit costs more.
                let grown = self.spread(area);
                self = grown.spread(area);
                if (self ^ grown).is_empty() {
                    return self;
                }
            }
        })
    }

    #[inline(always)]
    fn spread(self, area: Self) -> Self {
        let beside = (self | self.left() | self.right() | self.down(1)) & area;
        let below = beside | (beside.down(1) & area);
        // The carry runs to the top of each run of cells.
        (((below + area) ^ area) | below) & area
    }

    /// Not zero in the columns that hold a cell.
    #[inline(always)]
    pub(crate) fn any(self) -> Columns<L, W> {
        if H == 2 { self.0[0] | self.0[H - 1] } else { self.0[0] }
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.any().is_empty()
    }

    /// The cells in each column.
    #[inline(always)]
    pub(crate) fn count(self) -> Columns<L, W> {
        if H == 2 { self.0[0].count() + self.0[H - 1].count() } else { self.0[0].count() }
    }

    /// The cells in all.
    #[inline(always)]
    pub(crate) fn total(self) -> u32 {
        let mut total = 0;
        for tile in self.store().as_flattened() {
            for word in quads(tile) {
                total += word.count_ones();
            }
        }
        total
    }

    /// The cell with the lowest number.
    #[inline(always)]
    pub(crate) fn first(self) -> Option<Cell> {
        let plane = self.store();
        for (band, words) in plane.iter().enumerate() {
            // For an empty band, this is past the last column.
            let column = self.0[band].first_used();
            if let Some(word) = words.as_flattened().get(column) {
                let bottom = (band * W * TILE_CELLS + column * SIDE) as Cell;
                return Some(bottom + word.trailing_zeros() as Cell);
            }
        }
        None
    }

    /// Like `list().nth(index)`, but it passes over whole words.
    #[inline(always)]
    pub(crate) fn nth(self, mut index: u32) -> Option<Cell> {
        for (number, &word) in self.list().words.as_flattened().as_flattened().iter().enumerate() {
            if index < word.count_ones() {
                let rest = (0..index).fold(word, |rest, _| rest & (rest - 1));
                return Some((64 * number + rest.trailing_zeros() as usize) as Cell);
            }
            index -= word.count_ones();
        }
        None
    }

    #[inline(always)]
    pub(crate) fn list(self) -> CellList<W, H> {
        let mut words = [[[0; 4]; W]; H];
        each!(band in H => each!(tile in W => {
            words[band][tile] = quads(&self.0[band].0[tile].store());
        }));
        CellList::new(words)
    }

    /// The cells under the lowest one of each column; all of an empty column.
    #[inline(always)]
    pub(crate) fn under_lowest(mut self) -> Self {
        let one = Columns::splat(1);
        let empty_below = self.0[0].vacant();
        // Subtracting one sets the bits under the lowest, and changes none above it.
        each!(band in H => self.0[band] = (self.0[band] - one) & !self.0[band]);
        if H == 2 {
            self.0[H - 1] = self.0[H - 1] & empty_below;
        }
        self
    }

    /// The cells at or under the highest one of each column.
    #[inline(always)]
    pub(crate) fn smear_down(mut self) -> Self {
        each!(band in H => {
            let two = self.0[band] | self.0[band].down(1);
            let four = two | two.down(2);
            let eight = four | four.down(4);
            self.0[band] = eight | eight.down(8);
        });
        if H == 2 {
            self.0[0] = self.0[0] | !self.0[H - 1].vacant();
        }
        self
    }
}

/// A cell: the place of its bit in a plane.
pub(crate) type Cell = u16;

/// The cells of a set, from the lowest number.
pub(crate) struct CellList<const W: usize, const H: usize> {
    /// The cells that are still to come.
    words: [[[u64; 4]; W]; H],
    /// The words before this one are empty.
    index: usize,
}

impl<const W: usize, const H: usize> CellList<W, H> {
    #[inline(always)]
    pub(super) fn new(words: [[[u64; 4]; W]; H]) -> Self {
        Self { words, index: 0 }
    }
}

impl<const W: usize, const H: usize> Iterator for CellList<W, H> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let word = self.words.as_flattened_mut().as_flattened_mut().get_mut(self.index)?;
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                // This clears the lowest bit.
                *word &= *word - 1;
                return Some((64 * self.index + bit) as Cell);
            }
            self.index += 1;
        }
    }
}

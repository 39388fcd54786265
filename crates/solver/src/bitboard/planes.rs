//! A board as three bit planes, which spell each cell's colour.

use super::cells::{Cell, Cells, Plane};
use super::{Columns, Links};
use crate::simd::{Lanes, SIDE, quads};

/// The most colours on a board. Their codes are 1 to 6, and 0 is an empty cell.
pub(crate) const COLORS: usize = 6;

/// A board as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bitboard<const W: usize, const H: usize>([Plane<W, H>; 3]);

impl<const W: usize, const H: usize> Bitboard<W, H> {
    pub(crate) const EMPTY: Self = Self([[[[0; SIDE]; W]; H]; 3]);
    pub(crate) const CELLS: usize = W * H * SIDE * SIDE;

    /// The cell in a column, at a height above the bottom.
    pub(crate) fn cell((column, height): (usize, usize)) -> Cell {
        ((height / SIDE * W * SIDE + column) * SIDE + height % SIDE) as Cell
    }

    /// The column and the height of a cell.
    pub(crate) fn place(cell: Cell) -> (usize, usize) {
        let (word, bit) = (usize::from(cell) / SIDE, usize::from(cell) % SIDE);
        (word % (W * SIDE), word / (W * SIDE) * SIDE + bit)
    }

    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell) -> u8 {
        let (word, height) = (usize::from(cell) % Self::CELLS / SIDE, usize::from(cell) % SIDE);
        let mut code = 0;
        for (bit, plane) in self.0.iter().enumerate() {
            code |= ((plane.as_flattened().as_flattened()[word] >> height & 1) as u8) << bit;
        }
        code
    }

    /// Fills an empty cell.
    pub(crate) fn put(&mut self, cell: Cell, code: u8) {
        let (word, height) = (usize::from(cell) / SIDE, usize::from(cell) % SIDE);
        for (bit, plane) in self.0.iter_mut().enumerate() {
            plane.as_flattened_mut().as_flattened_mut()[word] |=
                u16::from(code >> bit & 1) << height;
        }
    }

    #[inline(always)]
    pub(crate) fn load<L: Lanes>(&self) -> Planes<L, W, H> {
        Planes(Cells::load(&self.0[0]), Cells::load(&self.0[1]), Cells::load(&self.0[2]))
    }

    /// `None` unless the pieces fit the smaller board. They must have fallen and closed up, as in `classic`.
    #[inline(always)]
    pub(crate) fn on_fewer_tiles<const V: usize, const G: usize>(&self) -> Option<Bitboard<V, G>> {
        let mut smaller = Bitboard::<V, G>::EMPTY;
        for (plane, smaller) in self.0.iter().zip(&mut smaller.0) {
            if (V < W && plane[0][W - 1][0] != 0) || (G < H && plane[H - 1] != [[0; SIDE]; W]) {
                return None;
            }
            each!(band in G => each!(tile in V => smaller[band][tile] = plane[band.min(H - 1)][tile.min(W - 1)]));
        }
        Some(smaller)
    }

    /// A 64-bit digest of the board and `salt`.
    #[inline(always)]
    pub(crate) fn hash(&self, salt: u64) -> u64 {
        let mut hash = salt;
        let mut key = 0x9e37_79b9_7f4a_7c15_u64;
        for tile in self.0.as_flattened().as_flattened() {
            let [a, b, c, d] = quads(tile);
            for (low, high) in [(a, b), (c, d)] {
                key = key.wrapping_mul(0xd129_0d3b_a4c7_6f25).rotate_left(29);
                hash = hash.wrapping_add(fold(low ^ key, high ^ key.rotate_left(23) ^ MIX));
            }
        }
        fold(hash, MIX)
    }
}

const MIX: u64 = 0xa076_1d64_78bd_642f;

#[inline(always)]
fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

/// A board in registers.
#[derive(Clone, Copy)]
pub(crate) struct Planes<L, const W: usize, const H: usize>(
    Cells<L, W, H>,
    Cells<L, W, H>,
    Cells<L, W, H>,
);

impl<L: Lanes, const W: usize, const H: usize> Planes<L, W, H> {
    #[inline(always)]
    pub(crate) fn store(self) -> Bitboard<W, H> {
        Bitboard([self.0.store(), self.1.store(), self.2.store()])
    }

    #[inline(always)]
    pub(crate) fn pieces(self) -> Cells<L, W, H> {
        self.0 | self.1 | self.2
    }

    /// The cells that hold `code`.
    #[inline(always)]
    pub(crate) fn colored(self, code: u8) -> Cells<L, W, H> {
        outlined!(!self.differs(Self::filled(code)))
    }

    #[inline(always)]
    fn filled(code: u8) -> Self {
        let bit = |bit: u8| u16::from(code >> bit & 1).wrapping_neg();
        Self(
            Cells::columns(Columns::splat(bit(0))),
            Cells::columns(Columns::splat(bit(1))),
            Cells::columns(Columns::splat(bit(2))),
        )
    }

    #[inline(always)]
    fn differs(self, other: Self) -> Cells<L, W, H> {
        (self.0 ^ other.0) | (self.1 ^ other.1) | (self.2 ^ other.2)
    }

    /// The pieces that have the same colour in `other`.
    #[inline(always)]
    pub(crate) fn alike(self, other: Self) -> Cells<L, W, H> {
        outlined!(self.pieces() & !self.differs(other))
    }

    #[inline(always)]
    pub(crate) fn left(self) -> Self {
        Self(self.0.left(), self.1.left(), self.2.left())
    }

    #[inline(always)]
    pub(crate) fn up(self, rows: i32) -> Self {
        Self(self.0.up(rows), self.1.up(rows), self.2.up(rows))
    }

    #[inline(always)]
    pub(crate) fn down(self, rows: i32) -> Self {
        Self(self.0.down(rows), self.1.down(rows), self.2.down(rows))
    }

    #[inline(always)]
    pub(crate) fn links(self) -> Links<L, W, H> {
        outlined!(Links { right: self.alike(self.left()), up: self.alike(self.down(1)) })
    }

    /// Empties `cells`.
    #[inline(always)]
    pub(crate) fn without(self, cells: Cells<L, W, H>) -> Self {
        Self(self.0 & !cells, self.1 & !cells, self.2 & !cells)
    }

    /// This board in the cells of `kept`, and `other` in the rest.
    #[inline(always)]
    fn blend(self, kept: Cells<L, W, H>, other: Self) -> Self {
        let (own, rest) = (self.without(!kept), other.without(kept));
        Self(own.0 | rest.0, own.1 | rest.1, own.2 | rest.2)
    }

    /// Flips the bits of `code` in `cells`, which exchanges two codes that differ by it.
    #[inline(always)]
    pub(crate) fn toggle(self, cells: Cells<L, W, H>, code: u8) -> Self {
        outlined!({
            let flips = Self::filled(code).without(!cells);
            Self(self.0 ^ flips.0, self.1 ^ flips.1, self.2 ^ flips.2)
        })
    }

    /// Cuts `cells` out of their columns, so that what was above them falls.
    #[inline(always)]
    pub(crate) fn collapse(mut self, mut cells: Cells<L, W, H>) -> Self {
        outlined!({
            while !cells.is_empty() {
                let kept = cells.under_lowest();
                self = self.blend(kept, self.down(1));
                cells = cells.down(1) & !kept;
            }
            self
        })
    }

    /// Closes empty columns up to the left.
    #[inline(always)]
    pub(crate) fn close_columns(mut self) -> Self {
        outlined!({
            loop {
                let used = self.pieces().any().used();
                if used & used.wrapping_add(1) == 0 {
                    return self;
                }
                let kept = Cells::columns(Columns::first(used.trailing_ones() as u16 / 2));
                self = self.blend(kept, self.left());
            }
        })
    }
}

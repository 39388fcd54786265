//! A board of up to 16×16 as three bit planes, which spell each cell's colour.

use model::{Position, SameGameState};

use crate::simd::{Lanes, Plane, SIDE, quads};

/// The most colours on a board. Their codes are 1 to 6, and 0 is an empty cell.
pub(crate) const COLORS: usize = 6;

/// A cell: its column times 16, plus its height above the bottom.
pub(crate) type Cell = u8;

pub(crate) fn cell(column: usize, height: usize) -> Cell {
    (column * SIDE + height) as Cell
}

/// The column and the height of a cell.
#[inline(always)]
pub(crate) fn place(cell: Cell) -> (usize, usize) {
    (usize::from(cell) / SIDE, usize::from(cell) % SIDE)
}

/// Where a cell is on a board of `rows`.
pub(crate) fn position_of(cell: Cell, rows: usize) -> Position {
    let (column, height) = place(cell);
    Position::new(rows - 1 - height, column)
}

/// The set that holds one cell.
#[inline(always)]
pub(crate) fn only<L: Lanes>(cell: Cell) -> L {
    static CELLS: [Plane; SIDE * SIDE] = {
        let mut cells = [[0; SIDE]; SIDE * SIDE];
        let mut cell = 0;
        while cell < SIDE * SIDE {
            cells[cell][cell / SIDE] = 1 << (cell % SIDE);
            cell += 1;
        }
        cells
    };
    L::load(&CELLS[usize::from(cell)])
}

/// The first cell of a set.
#[inline(always)]
pub(crate) fn first<L: Lanes>(set: L) -> Option<Cell> {
    let column = set.used().trailing_zeros() as usize / 2;
    let word = *set.store().get(column)?;
    Some(cell(column, word.trailing_zeros() as usize))
}

/// A board as it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bitboard([Plane; 3]);

impl Bitboard {
    /// `None` unless every piece lies in the 16×16 at the bottom left.
    pub(crate) fn of(game: &dyn SameGameState) -> Option<Self> {
        let mut board = Self::default();
        for at in game.size().positions() {
            if let Some(piece) = game.piece_at(at) {
                let height = game.size().rows() - 1 - at.row;
                (at.col.max(height) < SIDE)
                    .then(|| board.set(cell(at.col, height), piece.index() as u8 + 1))?;
            }
        }
        Some(board)
    }

    /// The code in each cell.
    #[inline(always)]
    pub(crate) fn codes(&self) -> [u8; SIDE * SIDE] {
        std::array::from_fn(|cell| self.get(cell as Cell))
    }

    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell) -> u8 {
        let (column, height) = place(cell);
        let mut code = 0;
        for (bit, plane) in self.0.iter().enumerate() {
            code |= ((plane[column] >> height & 1) as u8) << bit;
        }
        code
    }

    pub(crate) fn set(&mut self, cell: Cell, code: u8) {
        let (column, height) = place(cell);
        for (bit, plane) in self.0.iter_mut().enumerate() {
            plane[column] = plane[column] & !(1 << height) | u16::from(code >> bit & 1) << height;
        }
    }

    #[inline(always)]
    pub(crate) fn load<L: Lanes>(&self) -> Planes<L> {
        Planes(L::load(&self.0[0]), L::load(&self.0[1]), L::load(&self.0[2]))
    }

    /// A 64-bit digest of the board and `salt`.
    #[inline(always)]
    pub(crate) fn hash(&self, salt: u64) -> u64 {
        let mut hash = salt;
        let mut key = 0x9e37_79b9_7f4a_7c15_u64;
        for plane in &self.0 {
            let [a, b, c, d] = quads(plane);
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
pub(crate) struct Planes<L>(L, L, L);

impl<L: Lanes> Planes<L> {
    #[inline(always)]
    pub(crate) fn store(self) -> Bitboard {
        Bitboard([self.0.store(), self.1.store(), self.2.store()])
    }

    #[inline(always)]
    pub(crate) fn pieces(self) -> L {
        self.0 | self.1 | self.2
    }

    /// The cells that hold `code`.
    #[inline(always)]
    pub(crate) fn colored(self, code: u8) -> L {
        !self.differs(Self::filled(code))
    }

    #[inline(always)]
    fn filled(code: u8) -> Self {
        let bit = |bit: u8| u16::from(code >> bit & 1).wrapping_neg();
        Self(L::splat(bit(0)), L::splat(bit(1)), L::splat(bit(2)))
    }

    #[inline(always)]
    fn differs(self, other: Self) -> L {
        (self.0 ^ other.0) | (self.1 ^ other.1) | (self.2 ^ other.2)
    }

    /// The pieces that have the same colour in `other`.
    #[inline(always)]
    pub(crate) fn alike(self, other: Self) -> L {
        self.pieces() & !self.differs(other)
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
    pub(crate) fn links(self) -> Links<L> {
        Links { right: self.alike(self.left()), up: self.alike(self.down(1)) }
    }

    /// Empties `cells`.
    #[inline(always)]
    pub(crate) fn without(self, cells: L) -> Self {
        Self(self.0 & !cells, self.1 & !cells, self.2 & !cells)
    }

    /// Flips the bits of `code` in `cells`, which exchanges two codes that differ by it.
    #[inline(always)]
    pub(crate) fn toggle(self, cells: L, code: u8) -> Self {
        let flips = Self::filled(code).without(!cells);
        Self(self.0 ^ flips.0, self.1 ^ flips.1, self.2 ^ flips.2)
    }

    /// Cuts `cells` out of their columns, so that what was above them falls.
    #[inline(always)]
    pub(crate) fn collapse(mut self, mut cells: L) -> Self {
        while !cells.is_empty() {
            let kept = cells.under_lowest();
            let (below, above) = (self.without(!kept), self.down(1).without(kept));
            self = Self(below.0 | above.0, below.1 | above.1, below.2 | above.2);
            cells = cells.down(1) & !kept;
        }
        self
    }

    /// Closes empty columns up to the left.
    #[inline(always)]
    pub(crate) fn close_columns(mut self) -> Self {
        loop {
            let used = self.pieces().used();
            if used & used.wrapping_add(1) == 0 {
                return self;
            }
            let gap = L::splat(used.trailing_ones() as u16 / 2);
            let kept =
                gap.greater(L::load(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]));
            let (before, after) = (self.without(!kept), self.left().without(kept));
            self = Self(before.0 | after.0, before.1 | after.1, before.2 | after.2);
        }
    }
}

/// The pieces that touch one of their own colour.
#[derive(Clone, Copy)]
pub(crate) struct Links<L> {
    /// Pieces whose right neighbour is alike.
    pub right: L,
    /// Pieces whose upper neighbour is alike.
    pub up: L,
}

impl<L: Lanes> Links<L> {
    /// The pieces in blocks of two or more.
    #[inline(always)]
    pub(crate) fn joined(self) -> L {
        self.right | self.right.right() | self.up | self.up.up(1)
    }

    /// `cells` and the pieces linked to them.
    #[inline(always)]
    pub(crate) fn grow(self, cells: L) -> L {
        let sideways = (cells & self.right).right() | (cells.left() & self.right);
        cells | sideways | (cells & self.up).up(1) | (cells.down(1) & self.up)
    }

    /// The block that holds `cell`.
    #[inline(always)]
    pub(crate) fn block(self, cell: Cell) -> L {
        // Two steps at a time: most blocks are small, and a mispredicted exit costs more.
        let mut block = self.grow(self.grow(only(cell)));
        loop {
            let grown = self.grow(block);
            if (grown ^ block).is_empty() {
                return block;
            }
            block = self.grow(grown);
        }
    }
}

//! A board in registers: three bit planes, which spell the code of each cell's colour, and the
//! blocks that its pieces make.

use super::cells::{Cell, Cells, Plane};
use super::columns::Columns;
use crate::simd::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Planes<L, const W: usize, const H: usize>(
    Cells<L, W, H>,
    Cells<L, W, H>,
    Cells<L, W, H>,
);

impl<L: Lanes, const W: usize, const H: usize> Planes<L, W, H> {
    #[inline(always)]
    pub(super) fn load([low, middle, high]: &[Plane<W, H>; 3]) -> Self {
        Self(Cells::load(low), Cells::load(middle), Cells::load(high))
    }

    #[inline(always)]
    pub(super) fn store_planes(self) -> [Plane<W, H>; 3] {
        [self.0.store(), self.1.store(), self.2.store()]
    }

    #[inline(always)]
    pub(crate) fn pieces(self) -> Cells<L, W, H> {
        self.0 | self.1 | self.2
    }

    #[inline(always)]
    pub(crate) fn colored(self, code: u8) -> Cells<L, W, H> {
        outlined!(!self.differs(Self::filled(code)))
    }

    /// A board with `code` in every cell.
    #[inline(always)]
    fn filled(code: u8) -> Self {
        let bit = |bit: u8| u16::from((code >> bit) & 1).wrapping_neg();
        Self(
            Cells::columns(Columns::splat(bit(0))),
            Cells::columns(Columns::splat(bit(1))),
            Cells::columns(Columns::splat(bit(2))),
        )
    }

    /// The cells that hold something else in `other`.
    #[inline(always)]
    pub(crate) fn differs(self, other: Self) -> Cells<L, W, H> {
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
        let own = self.without(!kept);
        let rest = other.without(kept);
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
            // Each round cuts the lowest cell out of every column.
            while !cells.is_empty() {
                let kept = cells.under_lowest();
                self = self.blend(kept, self.down(1));
                cells = cells.down(1) & !kept;
            }
            self
        })
    }

    /// Like [`Planes::collapse`], for this board and `other` at once.
    #[inline(always)]
    pub(crate) fn collapse_with(mut self, mut other: Self, mut cells: Cells<L, W, H>) -> [Self; 2] {
        outlined!({
            while !cells.is_empty() {
                // Two rounds at a time: a mispredicted exit costs more than a needless round.
                for _ in 0..2 {
                    let kept = cells.under_lowest();
                    self = self.blend(kept, self.down(1));
                    other = other.blend(kept, other.down(1));
                    cells = cells.down(1) & !kept;
                }
            }
            [self, other]
        })
    }

    /// The empty cells that have a piece above them.
    #[inline(always)]
    pub(crate) fn holes(self) -> Cells<L, W, H> {
        self.pieces().smear_down() & !self.pieces()
    }

    /// Closes empty columns up to the left.
    #[inline(always)]
    pub(crate) fn close_columns(mut self) -> Self {
        outlined!({
            loop {
                let used = self.pieces().any().used();
                // Adding one carries through all the set bits only if they have no gap.
                let has_gap = used & used.wrapping_add(1) != 0;
                if !has_gap {
                    return self;
                }
                let before_gap = used.trailing_ones() as u16 / 2;
                let kept = Cells::columns(Columns::first(before_gap));
                self = self.blend(kept, self.left());
            }
        })
    }
}

/// Which pieces touch one of their own colour.
#[derive(Clone, Copy)]
pub(crate) struct Links<L, const W: usize, const H: usize> {
    /// Pieces whose right neighbour is alike.
    pub right: Cells<L, W, H>,
    /// Pieces whose upper neighbour is alike.
    pub up: Cells<L, W, H>,
}

/// The blocks of exactly two pieces.
pub(crate) struct Pairs<L, const W: usize, const H: usize> {
    pub cells: Cells<L, W, H>,
    /// The left or the lower piece of each.
    pub firsts: Cells<L, W, H>,
}

/// The blocks of three pieces or more.
pub(crate) struct ReadyBlocks<L, const W: usize, const H: usize> {
    pub cells: Cells<L, W, H>,
    /// What they score in the variants with swaps.
    pub points: i32,
}

impl<L: Lanes, const W: usize, const H: usize> Links<L, W, H> {
    /// The pieces in blocks of two or more.
    #[inline(always)]
    pub(crate) fn joined(self) -> Cells<L, W, H> {
        self.right | self.right.right() | self.up | self.up.up(1)
    }

    /// The bottom left piece of each 2×2 square of one colour.
    #[inline(always)]
    pub(crate) fn squares(self) -> Cells<L, W, H> {
        self.right & self.up & self.right.down(1)
    }

    /// The pieces with two or more links. Every block of three has one, and no smaller block does.
    #[inline(always)]
    pub(crate) fn junctions(self) -> Cells<L, W, H> {
        outlined!({
            let left = self.right.right();
            let down = self.up.up(1);
            (self.right & left) | (self.up & down) | ((self.right | left) & (self.up | down))
        })
    }

    /// A link is a block of its own if neither of its ends is a junction.
    #[inline(always)]
    pub(crate) fn pairs(self) -> Pairs<L, W, H> {
        let junctions = self.junctions();
        let level = self.right & !(junctions | junctions.left());
        let upright = self.up & !(junctions | junctions.down(1));
        Pairs { cells: level | level.right() | upright | upright.up(1), firsts: level | upright }
    }

    /// `cells` and the pieces linked to them.
    #[inline(always)]
    fn grow(self, cells: Cells<L, W, H>) -> Cells<L, W, H> {
        outlined!({
            let sideways = (cells & self.right).right() | (cells.left() & self.right);
            cells | sideways | (cells & self.up).up(1) | (cells.down(1) & self.up)
        })
    }

    #[inline(always)]
    pub(crate) fn block(self, cell: Cell) -> Cells<L, W, H> {
        outlined!({
            // Two steps at a time: most blocks are small, and a mispredicted exit costs more.
            let mut block = self.grow(self.grow(Cells::only(cell)));
            loop {
                let grown = self.grow(block);
                if (grown ^ block).is_empty() {
                    return block;
                }
                block = self.grow(grown);
            }
        })
    }

    #[inline(always)]
    pub(crate) fn ready_blocks(self) -> ReadyBlocks<L, W, H> {
        outlined!({
            let mut ready = ReadyBlocks { cells: Cells::none(), points: 0 };
            let mut unseen = self.junctions();
            while let Some(cell) = unseen.first() {
                let block = self.block(cell);
                unseen = unseen & !block;
                ready.cells = ready.cells | block;
                ready.points += block.total() as i32 - 2;
            }
            ready
        })
    }

    /// What the ready blocks score by Euler's formula, which counts two points too many for each
    /// ring around other cells.
    #[inline(always)]
    pub(crate) fn euler_points(self) -> i32 {
        let edges = (self.right.total() + self.up.total() - self.squares().total()) as i32;
        2 * edges - self.joined().total() as i32
    }

    /// The points by which Euler's formula overrates the ready blocks.
    #[inline(always)]
    pub(crate) fn ring_points(self) -> i32 {
        outlined!(self.euler_points() - self.ready_blocks().points)
    }
}

//! Which pieces touch one of their own colour, and the blocks that they make.

use super::{Cell, Cells};
use crate::simd::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Links<L, const W: usize, const H: usize> {
    /// Pieces whose right neighbour is alike.
    pub right: Cells<L, W, H>,
    /// Pieces whose upper neighbour is alike.
    pub up: Cells<L, W, H>,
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
            let (left, down) = (self.right.right(), self.up.up(1));
            (self.right & left) | (self.up & down) | ((self.right | left) & (self.up | down))
        })
    }

    /// The pieces in blocks of exactly two, and the first piece of each.
    #[inline(always)]
    pub(crate) fn pairs(self) -> (Cells<L, W, H>, Cells<L, W, H>) {
        let junctions = self.junctions();
        let level = self.right & !(junctions | junctions.left());
        let upright = self.up & !(junctions | junctions.down(1));
        (level | level.right() | upright | upright.up(1), level | upright)
    }

    /// `cells` and the pieces linked to them.
    #[inline(always)]
    fn grow(self, cells: Cells<L, W, H>) -> Cells<L, W, H> {
        outlined!({
            let sideways = (cells & self.right).right() | (cells.left() & self.right);
            cells | sideways | (cells & self.up).up(1) | (cells.down(1) & self.up)
        })
    }

    /// The block that holds `cell`.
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

    /// The pieces in blocks of three or more, and what those score in the variants with swaps.
    #[inline(always)]
    pub(crate) fn ready(self) -> (Cells<L, W, H>, i32) {
        outlined!({
            let (mut unseen, mut cells, mut points) = (self.junctions(), Cells::none(), 0);
            while let Some(cell) = unseen.first() {
                let block = self.block(cell);
                (unseen, cells) = (unseen & !block, cells | block);
                points += block.total() as i32 - 2;
            }
            (cells, points)
        })
    }

    /// The points by which Euler's formula overrates those blocks: two for each ring around other cells.
    #[inline(always)]
    pub(crate) fn rings(self) -> i32 {
        outlined!({
            let edges = (self.right.total() + self.up.total() - self.squares().total()) as i32;
            2 * edges - self.joined().total() as i32 - self.ready().1
        })
    }
}

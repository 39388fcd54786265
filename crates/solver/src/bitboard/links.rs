//! Which pieces touch one of their own colour, and the blocks that they make.

use super::cell_list::Cell;
use super::cells::Cells;
use crate::simd::Lanes;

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

    /// The points by which Euler's formula overrates the ready blocks: two for each ring around
    /// other cells.
    #[inline(always)]
    pub(crate) fn ring_points(self) -> i32 {
        outlined!({
            let edges = (self.right.total() + self.up.total() - self.squares().total()) as i32;
            let by_formula = 2 * edges - self.joined().total() as i32;
            by_formula - self.ready_blocks().points
        })
    }
}

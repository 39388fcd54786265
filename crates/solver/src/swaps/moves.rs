//! The moves of the variants with swaps, on a bitboard.

use crate::bitboard::outlined;
use crate::bitboard::{Cell, Cells, Planes};
use crate::simd::Lanes;

/// What happens after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterMove {
    Float,
    Fall,
    Vanish,
}

/// Each move returns the board after it and its points.
impl<L: Lanes, const W: usize, const H: usize> Planes<L, W, H> {
    #[inline(always)]
    pub(crate) fn remove(self, block: Cells<L, W, H>, after_move: AfterMove) -> (Self, i32) {
        let (after, more) = self.without(block).settle(after_move, true);
        (after, block.total() as i32 - 2 + more)
    }

    /// Exchanges two cells that hold the codes given.
    #[inline(always)]
    pub(crate) fn swap(
        self,
        [(a, code_a), (b, code_b)]: [(Cell, u8); 2],
        after_move: AfterMove,
    ) -> (Self, i32) {
        self.toggle(Cells::only(a) | Cells::only(b), code_a ^ code_b)
            .settle(after_move, code_a == 0 || code_b == 0)
    }

    #[inline(always)]
    fn settle(self, after_move: AfterMove, has_hole: bool) -> (Self, i32) {
        outlined!({
            match after_move {
                AfterMove::Fall if has_hole => {
                    (self.collapse(self.pieces().smear_down() & !self.pieces()), 0)
                }
                AfterMove::Vanish => {
                    let ready = self.links().ready_blocks();
                    (self.without(ready.cells), ready.points)
                }
                _ => (self, 0),
            }
        })
    }
}

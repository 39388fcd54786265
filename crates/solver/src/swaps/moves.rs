//! The moves of the variants with swaps, on a bitboard.

use crate::bitboard::{Bitboard, Cell, Cells, Planes, outlined};
use crate::simd::Lanes;

/// What happens after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterMove {
    /// Nothing: pieces stay where they are.
    Float,
    /// Pieces fall.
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

//! The moves of the variants with swaps, on a bitboard.

use model::GameType;

use crate::bitboard::{Cell, Links, Planes, first, only};
use crate::simd::Lanes;

/// What happens after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterMove {
    Float,
    Fall,
    Vanish,
}

impl AfterMove {
    pub(crate) fn of(game_type: GameType) -> Option<Self> {
        match game_type {
            GameType::FourPiece => Some(Self::Float),
            GameType::Gravity => Some(Self::Fall),
            GameType::AutoMatch => Some(Self::Vanish),
            _ => None,
        }
    }

    /// Removes a block. Returns the board and the points.
    #[inline(always)]
    pub(crate) fn remove<L: Lanes>(self, planes: Planes<L>, block: L) -> (Planes<L>, i32) {
        let (after, more) = self.settle(planes.without(block), true);
        (after, block.total() as i32 - 2 + more)
    }

    /// Exchanges two cells that hold the codes given. Returns the board and the points.
    #[inline(always)]
    pub(crate) fn swap<L: Lanes>(
        self,
        planes: Planes<L>,
        (a, code_a): (Cell, u8),
        (b, code_b): (Cell, u8),
    ) -> (Planes<L>, i32) {
        self.settle(
            planes.toggle(only::<L>(a) | only(b), code_a ^ code_b),
            code_a == 0 || code_b == 0,
        )
    }

    #[inline(always)]
    fn settle<L: Lanes>(self, planes: Planes<L>, has_hole: bool) -> (Planes<L>, i32) {
        match self {
            Self::Fall if has_hole => {
                (planes.collapse(planes.pieces().smear_down() & !planes.pieces()), 0)
            }
            Self::Vanish => {
                let (cells, points) = ready(planes.links());
                (planes.without(cells), points)
            }
            _ => (planes, 0),
        }
    }
}

/// The pieces with two or more links. Every block of three has one, and no smaller block does.
#[inline(always)]
pub(crate) fn junctions<L: Lanes>(links: Links<L>) -> L {
    let (left, down) = (links.right.right(), links.up.up(1));
    (links.right & left) | (links.up & down) | ((links.right | left) & (links.up | down))
}

/// The pieces in removable blocks, and what they are worth.
#[inline(always)]
pub(crate) fn ready<L: Lanes>(links: Links<L>) -> (L, i32) {
    let (mut unseen, mut cells, mut points) = (junctions(links), L::splat(0), 0);
    while let Some(cell) = first(unseen) {
        let block = links.block(cell);
        (unseen, cells) = (unseen & !block, cells | block);
        points += block.total() as i32 - 2;
    }
    (cells, points)
}

/// The points by which Euler's formula overrates the blocks: two for each ring around other cells.
#[inline(always)]
pub(crate) fn rings<L: Lanes>(links: Links<L>) -> i32 {
    let squares = links.right & links.up & links.right.down(1);
    let edges = (links.right.total() + links.up.total() - squares.total()) as i32;
    2 * edges - links.joined().total() as i32 - ready(links).1
}

//! A `classic` position on a bitboard, with the colour that is being saved for one big block.

use crate::bitboard::{Bitboard, COLORS, Cell, Links, Planes, first};
use crate::simd::{Lanes, Portable};

pub(crate) const CLEAR_BONUS: i32 = 1000;

/// The points for a block of `pieces`; 0 for none.
#[inline(always)]
pub(crate) fn points(pieces: u16) -> i32 {
    if pieces == 0 { 0 } else { (i32::from(pieces) - 2).pow(2) }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub board: Bitboard,
    /// The pieces left of each colour.
    pub counts: [u16; COLORS],
    /// An index into `counts`.
    pub saved: u8,
}

impl Position {
    pub(crate) fn new(board: Bitboard) -> Self {
        let planes = board.load::<Portable>();
        let counts = std::array::from_fn(|color| planes.colored(color as u8 + 1).total() as u16);
        Self { board, counts, saved: most_common(&counts) }
    }

    #[inline(always)]
    pub(crate) fn pieces(&self) -> usize {
        usize::from(self.counts.iter().sum::<u16>())
    }

    #[inline(always)]
    pub(crate) fn hash(&self) -> u64 {
        self.board.hash(u64::from(self.saved))
    }

    /// The bonus or the penalty if the game ends here.
    #[inline(always)]
    pub(crate) fn end_score(&self) -> i32 {
        if self.pieces() == 0 {
            CLEAR_BONUS
        } else {
            -self.counts.into_iter().map(points).sum::<i32>()
        }
    }

    #[inline(always)]
    pub(crate) fn matches<L: Lanes>(&self) -> Matches<'_, L> {
        let planes = self.board.load::<L>();
        let links = planes.links();
        Matches { position: self, planes, links, unseen: links.joined() }
    }
}

/// The first of the colours with the most pieces.
#[inline(always)]
pub(crate) fn most_common(counts: &[u16; COLORS]) -> u8 {
    let mut best = 0;
    for (color, &count) in counts.iter().enumerate() {
        best = best.max(count << 3 | (7 - color as u16));
    }
    7 - (best & 7) as u8
}

/// A removable block.
#[derive(Clone, Copy)]
pub(crate) struct Block<L> {
    /// Its first cell.
    pub cell: Cell,
    cells: L,
    size: u16,
    /// An index into a position's counts.
    color: u8,
}

impl<L: Lanes> Block<L> {
    #[inline(always)]
    pub(crate) fn reaches(&self, rows: u16) -> bool {
        !(self.cells & L::splat(rows)).is_empty()
    }

    /// The same for a block that a move elsewhere left alone, and in the order of the cells.
    #[inline(always)]
    pub(crate) fn id(&self) -> u16 {
        u16::from(self.cell) << 8 | self.size.min(31) << 3 | u16::from(self.color)
    }
}

/// What removing a block scores, and where it leads.
pub(crate) struct Match {
    pub points: i32,
    pub after: Position,
}

/// The legal moves of a position.
pub(crate) struct Matches<'a, L> {
    position: &'a Position,
    planes: Planes<L>,
    links: Links<L>,
    unseen: L,
}

impl<L: Lanes> Matches<'_, L> {
    #[inline(always)]
    pub(crate) fn next_block(&mut self) -> Option<Block<L>> {
        let block = self.block_at(first(self.unseen)?);
        self.unseen = self.unseen & !block.cells;
        Some(block)
    }

    #[inline(always)]
    pub(crate) fn block_at(&self, cell: Cell) -> Block<L> {
        let cells = self.links.block(cell);
        Block { cell, cells, size: cells.total() as u16, color: self.position.board.get(cell) - 1 }
    }

    #[inline(always)]
    pub(crate) fn play(&self, block: Block<L>) -> Match {
        let mut counts = self.position.counts;
        for (color, count) in counts.iter_mut().enumerate() {
            *count -= if color == usize::from(block.color) { block.size } else { 0 };
        }
        // Once the saved colour is touched, the choice is open again.
        let saved = if block.color == self.position.saved {
            most_common(&counts)
        } else {
            self.position.saved
        };
        let board = self.planes.collapse(block.cells).close_columns().store();
        Match { points: points(block.size), after: Position { board, counts, saved } }
    }
}

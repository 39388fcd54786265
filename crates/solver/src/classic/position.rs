//! A `classic` position on a bitboard, with the colour that is being saved for one big block, and
//! its legal moves.

use crate::bitboard::{Bitboard, COLORS, Cell, CellList, Cells, Links, Planes};
use crate::simd::{Lanes, Portable};

pub(crate) const CLEAR_BONUS: i32 = 1000;

/// The points for a block of `pieces`; 0 for none.
#[inline(always)]
pub(crate) fn points(pieces: u16) -> i32 {
    if pieces == 0 { 0 } else { (i32::from(pieces) - 2).pow(2) }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Position<const W: usize, const H: usize> {
    pub board: Bitboard<W, H>,
    /// The pieces left of each colour.
    pub counts: [u16; COLORS],
    /// An index into `counts`.
    pub saved: u8,
}

impl<const W: usize, const H: usize> Position<W, H> {
    pub(crate) fn new(board: Bitboard<W, H>) -> Self {
        let planes = board.load::<Portable>();
        let counts = std::array::from_fn(|color| planes.colored(color as u8 + 1).total() as u16);
        Self { board, counts, saved: most_common(&counts) }
    }

    #[inline(always)]
    pub(crate) fn pieces(&self) -> usize {
        usize::from(self.counts.iter().sum::<u16>())
    }

    #[inline(always)]
    pub(crate) fn saved_pieces(&self) -> u16 {
        self.counts[usize::from(self.saved)]
    }

    /// The pieces of the most common colour besides the saved one.
    #[inline(always)]
    pub(crate) fn second_pieces(&self) -> u16 {
        let mut most = 0;
        for (color, &count) in self.counts.iter().enumerate() {
            most = most.max(if color == usize::from(self.saved) { 0 } else { count });
        }
        most
    }

    /// The colour of the piece in `cell`, as an index into `counts`.
    #[inline(always)]
    pub(crate) fn color_at(&self, cell: Cell) -> u8 {
        self.board.get(cell) - 1
    }

    #[inline(always)]
    pub(crate) fn hash(&self) -> u64 {
        self.board.hash(u64::from(self.saved))
    }

    /// `None` unless the pieces fit the smaller board.
    #[inline(always)]
    pub(crate) fn on_fewer_tiles<const V: usize, const G: usize>(&self) -> Option<Position<V, G>> {
        Some(Position {
            board: self.board.on_fewer_tiles()?,
            counts: self.counts,
            saved: self.saved,
        })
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
}

/// The first of the colours with the most pieces.
#[inline(always)]
pub(crate) fn most_common(counts: &[u16; COLORS]) -> u8 {
    // Each count carries its colour in three low bits, so that a maximum finds it with no branch.
    // The colour is counted down from 7, so that the first wins a tie.
    let mut best = 0;
    for (color, &count) in counts.iter().enumerate() {
        best = best.max((count << 3) | (7 - color as u16));
    }
    7 - (best & 7) as u8
}

/// The bottom three rows change last, and decide whether the board can be cleared.
pub(crate) const LOW_ROWS: u16 = 0b111;

/// The bits that an index into a position's counts takes.
const COLOR_BITS: u32 = 3;

/// A removable block.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    /// Its first cell.
    pub cell: Cell,
    size: u16,
    /// An index into a position's counts.
    color: u8,
    /// Whether it reaches the [`LOW_ROWS`].
    pub is_low: bool,
}

impl Block {
    /// A name that stays the same if a move elsewhere leaves the block alone. It grows in the order
    /// of [`Matches::next_block`]. `cells` is the number of cells on the bitboard.
    ///
    /// From the top, its bits say whether the block is more than a pair, its cell, as much of its
    /// size as there is room for, and its colour.
    #[inline(always)]
    pub(crate) fn id(&self, cells: usize) -> u16 {
        let cell_bits = cells.ilog2();
        let size_bits = u16::BITS - 1 - cell_bits - COLOR_BITS;
        let mut id = u16::from(self.size > 2);
        id = (id << cell_bits) | self.cell;
        id = (id << size_bits) | (self.size & ((1 << size_bits) - 1));
        (id << COLOR_BITS) | u16::from(self.color)
    }
}

/// What removing a block scores, and where it leads.
pub(crate) struct Match<const W: usize, const H: usize> {
    pub points: i32,
    pub after: Position<W, H>,
}

/// The legal moves of a position.
pub(crate) struct Matches<'a, L, const W: usize, const H: usize> {
    position: &'a Position<W, H>,
    planes: Planes<L, W, H>,
    links: Links<L, W, H>,
    /// Most blocks are pairs, which are found all at once and come first.
    pairs: CellList<W, H>,
    /// The pieces of the larger blocks that are still to come.
    unseen: Cells<L, W, H>,
}

impl<const W: usize, const H: usize> Position<W, H> {
    #[inline(always)]
    pub(crate) fn matches<L: Lanes>(&self) -> Matches<'_, L, W, H> {
        let planes = self.board.load::<L>();
        let links = planes.links();
        let pairs = links.pairs();
        Matches {
            position: self,
            planes,
            links,
            pairs: pairs.firsts.list(),
            unseen: links.joined() & !pairs.cells,
        }
    }
}

impl<L: Lanes, const W: usize, const H: usize> Matches<'_, L, W, H> {
    #[inline(always)]
    pub(crate) fn next_block(&mut self) -> Option<Block> {
        if let Some(cell) = self.pairs.next() {
            let height = Bitboard::<W, H>::place(cell).height;
            let is_low = height < LOW_ROWS.count_ones() as usize;
            return Some(Block { cell, size: 2, color: self.position.color_at(cell), is_low });
        }
        let cell = self.unseen.first()?;
        let cells = self.links.block(cell);
        self.unseen = self.unseen & !cells;
        let is_low = !(cells & Cells::rows(LOW_ROWS)).is_empty();
        Some(Block {
            cell,
            size: cells.total() as u16,
            color: self.position.color_at(cell),
            is_low,
        })
    }

    #[inline(always)]
    pub(crate) fn play(&self, cell: Cell) -> Match<W, H> {
        let cells = self.links.block(cell);
        let size = cells.total() as u16;
        let block_color = self.position.color_at(cell);
        let mut counts = self.position.counts;
        // Unlike an index, this loop lets the counts stay in registers.
        for (color, count) in counts.iter_mut().enumerate() {
            *count -= if color == usize::from(block_color) { size } else { 0 };
        }
        // Once the saved colour is touched, the choice is open again.
        let saved = if block_color == self.position.saved {
            most_common(&counts)
        } else {
            self.position.saved
        };
        let board = self.planes.collapse(cells).close_columns().store();
        Match { points: points(size), after: Position { board, counts, saved } }
    }
}

//! Keeps most of the board close to a known line, so that a pass can try new things in one part.
//!
//! A good line is many good decisions in different parts of the board, and a fresh pass gets some
//! of them wrong again. So a guided pass is free only in a window of a few columns. Any other column
//! costs rank unless it holds what it held at some point of the known line. The order of the moves
//! stays free.

use std::ops::RangeInclusive;

use model::{Move, SameGameModel};
use rand::{Rng, RngExt};

use super::position::Position;
use super::ranking::RANK_PER_POINT;
use crate::bitboard::{Bitboard, Cells, Columns, Frame};
use crate::simd::Lanes;

const WINDOW_WIDTHS: RangeInclusive<usize> = 3..=5;
/// The rank that a position loses for each other column that has left the line.
const PENALTY: i32 = 100 * RANK_PER_POINT;
/// With fewer pieces the penalty fades, so that the last moves are chosen by their points.
const FADES_BELOW: i32 = 10;
/// The rows of the window that tell one group of positions from another, as bits.
const GROUP_ROWS: u16 = 0b11_1111;

pub(crate) struct Guide<const W: usize, const H: usize> {
    /// Each column of these boards is something that this column holds along the line.
    known: Vec<Bitboard<W, H>>,
    /// The columns of the window: from the first, and before the second.
    window: [u16; 2],
}

impl<const W: usize, const H: usize> Guide<W, H> {
    /// `line` is played from `game`. The window is drawn at random.
    pub(crate) fn new(
        frame: Frame,
        game: &dyn SameGameModel,
        line: &[Move],
        rng: &mut impl Rng,
    ) -> Self {
        let width = rng.random_range(WINDOW_WIDTHS);
        // A window may hang over the edge, so that the outer columns are in as many as the rest.
        let end = rng.random_range(2..frame.cols.max(2) + width - 1);
        let window = [end.saturating_sub(width) as u16, end as u16];
        Self { known: known_columns(frame, game, line), window }
    }

    #[inline(always)]
    fn window<L: Lanes>(&self) -> Columns<L, W> {
        let [first, end] = self.window;
        Columns::first(end) & !Columns::first(first)
    }

    /// The rank that a position loses for the columns that have left the line.
    #[inline(always)]
    pub(super) fn penalty<L: Lanes>(&self, position: &Position<W, H>) -> i32 {
        let planes = position.board.load::<L>();
        let mut is_free = self.window::<L>() | planes.pieces().any().vacant();
        for known in &self.known {
            is_free = is_free | planes.differs(known.load()).any().vacant();
        }
        let strays = (!is_free).count_used() as i32;
        PENALTY * strays * (position.pieces() as i32).min(FADES_BELOW) / FADES_BELOW
    }

    /// The cells that positions must share to crowd each other out.
    #[inline(always)]
    pub(super) fn group_cells<L: Lanes>(&self) -> Cells<L, W, H> {
        Cells::rows(GROUP_ROWS) & Cells::columns(self.window())
    }
}

/// Boards whose first holds each column as it starts, the second as it is after its first change,
/// and so on. A column that changes less often than others is empty in the last ones.
fn known_columns<const W: usize, const H: usize>(
    frame: Frame,
    game: &dyn SameGameModel,
    line: &[Move],
) -> Vec<Bitboard<W, H>> {
    let mut game = game.copy();
    let mut before = frame.read::<W, H>(&*game);
    let mut known = vec![before];
    let mut changes = vec![0; frame.cols];
    for &action in line {
        if game.play(action).is_err() {
            break;
        }
        let after = frame.read(&*game);
        for (column, changes) in changes.iter_mut().enumerate() {
            if after.column(column) == before.column(column) {
                continue;
            }
            *changes += 1;
            if *changes == known.len() {
                known.push(Bitboard::EMPTY);
            }
            known[*changes].set_column(column, after.column(column));
        }
        before = after;
    }
    known
}

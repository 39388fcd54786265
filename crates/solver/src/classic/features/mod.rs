//! What the net sees of a position: counts of patterns in each column, and a few totals.

mod patterns;
mod totals;

use super::position::{CLEAR_BONUS, Position, most_common, points};
use crate::bitboard::{Cells, Columns, outlined};
use crate::simd::Lanes;
use patterns::Patterns;
pub(crate) use totals::BOARD_FEATURES;
use totals::totals;

/// Counts for each column.
pub(crate) const COLUMN_FEATURES: usize = 44;
/// The net's answer is a weighted sum of this many stakes.
pub(crate) const STAKES: usize = 3;

pub(crate) struct Features<L, const W: usize> {
    /// Two counts to a lane, one in each byte.
    pub columns: [Columns<L, W>; COLUMN_FEATURES / 2],
    /// All ones in the columns that hold a piece.
    pub in_use: Columns<L, W>,
    pub board: [f32; BOARD_FEATURES],
    /// Fixed shares of the points in play: of the bonus, of the saved colour as one block, and of
    /// the other colours likewise.
    pub stakes: [f32; STAKES],
}

impl<L: Lanes, const W: usize> Features<L, W> {
    /// `None` if the game is over.
    #[inline(always)]
    pub(crate) fn of<const H: usize>(position: &Position<W, H>) -> Option<Self> {
        let planes = position.board.load::<L>();
        let links = planes.links();
        let joined = links.joined();
        if joined.is_empty() {
            return None;
        }
        let mut others = position.counts;
        let saved_count = std::mem::take(&mut others[usize::from(position.saved)]);
        let saved = planes.colored(position.saved + 1);
        let other = planes.pieces() & !saved;
        let second = planes.colored(most_common(&others) + 1) & other;
        let patterns = Patterns {
            planes,
            links,
            saved,
            other,
            second,
            lone: other & !joined,
            ready: other & joined,
        };
        let mut columns = [Columns::splat(0); COLUMN_FEATURES / 2];
        let gaps = patterns.gaps();
        let reach = outlined!(patterns.reach(&others));
        count_in_pairs(&patterns.shapes(), &mut columns[..8]);
        count_in_pairs(&patterns.near_misses(gaps), &mut columns[8..13]);
        count_in_pairs(&patterns.saved_block(gaps, reach.stuck), &mut columns[13..18]);
        columns[18..].copy_from_slice(&reach.counts);
        let used = planes.pieces().any().count_used();
        Some(Self {
            columns,
            in_use: !planes.pieces().any().vacant(),
            board: totals(saved_count, others, used),
            stakes: [
                CLEAR_BONUS as f32 * 0.5,
                points(saved_count) as f32 * 0.5,
                others.into_iter().map(points).sum::<i32>() as f32 * 0.125,
            ],
        })
    }
}

/// Counts each two sets into the two bytes of one of `columns`.
#[inline(always)]
fn count_in_pairs<L: Lanes, const W: usize, const H: usize>(
    sets: &[Cells<L, W, H>],
    columns: &mut [Columns<L, W>],
) {
    for (pair, column) in sets.chunks_exact(2).zip(columns) {
        *column = pair[0].count().paired_with(pair[1].count());
    }
}

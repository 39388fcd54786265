//! What the net sees of a position: counts of patterns in each column, and a few totals.
//!
//! The *others* are the pieces that are not of the saved colour, and a *lone* piece is one of them
//! that touches none of its own colour. The game is won by pairing off the others.

use super::position::{Position, most_common, points};
use crate::bitboard::outlined;
use crate::bitboard::{COLORS, Cells, Columns, Links, Planes};
use crate::simd::Lanes;

/// Counts for each column.
pub(crate) const COLUMN_FEATURES: usize = 44;
/// Numbers for the whole board.
pub(crate) const BOARD_FEATURES: usize = 16;
/// The net's answer is a weighted sum of this many stakes.
pub(crate) const STAKES: usize = 3;

pub(crate) struct Features<L, const W: usize> {
    /// Two counts to a lane, one in each byte.
    pub columns: [Columns<L, W>; COLUMN_FEATURES / 2],
    /// All ones in the columns that hold a piece.
    pub in_use: Columns<L, W>,
    pub board: [f32; BOARD_FEATURES],
    /// The points in play: the bonus, the saved colour as one block, and the others likewise.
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
        let sets = Sets {
            planes,
            links,
            saved,
            other,
            second,
            lone: other & !joined,
            ready: other & joined,
        };
        let mut columns = [Columns::splat(0); COLUMN_FEATURES / 2];
        let (gaps, (reach, stuck)) = (sets.gaps(), outlined!(sets.reach(&others)));
        pack(&sets.shapes(), &mut columns[..8]);
        pack(&sets.near_misses(gaps), &mut columns[8..13]);
        pack(&sets.saved_block(gaps, stuck), &mut columns[13..18]);
        columns[18..].copy_from_slice(&reach);
        let used = planes.pieces().any().count_used();
        Some(Self {
            columns,
            in_use: !planes.pieces().any().vacant(),
            board: totals(saved_count, others, used),
            stakes: [
                500.0,
                points(saved_count) as f32 * 0.5,
                others.into_iter().map(points).sum::<i32>() as f32 * 0.125,
            ],
        })
    }
}

#[inline(always)]
fn pack<L: Lanes, const W: usize, const H: usize>(
    sets: &[Cells<L, W, H>],
    columns: &mut [Columns<L, W>],
) {
    for (pair, column) in sets.chunks_exact(2).zip(columns) {
        *column = pair[0].count().paired_with(pair[1].count());
    }
}

#[inline(always)]
fn totals(saved: u16, mut others: [u16; COLORS], columns: u32) -> [f32; BOARD_FEATURES] {
    // A sorting network, largest first, because the colours are interchangeable.
    for (a, b) in [
        (0, 5),
        (1, 3),
        (2, 4),
        (1, 2),
        (3, 4),
        (0, 3),
        (2, 5),
        (0, 1),
        (2, 3),
        (4, 5),
        (1, 2),
        (3, 4),
    ] {
        (others[a], others[b]) = (others[a].max(others[b]), others[a].min(others[b]));
    }
    let mut with_count = [0_u16; 4];
    for count in others {
        for (few, colors) in with_count.iter_mut().enumerate() {
            *colors += u16::from(usize::from(count) == few);
        }
    }
    let [none, one, two, three] = with_count;
    let [a, b, c, d, e, _] = others;
    let rest = a + b + c + d + e;
    let doomed = u16::from(one > 0 || saved == 1);
    let sixty_fourths = [
        saved,
        a * 2,
        b * 2,
        c * 2,
        d * 2,
        e * 2,
        rest / 2,
        rest.min(32) * 2,
        saved.min(16) * 4,
        columns as u16 * 4,
        none * 16,
        one * 32,
        two * 32,
        three * 32,
        doomed * 64,
        saved.saturating_sub(a) * 2,
    ];
    let mut totals = [0.0; BOARD_FEATURES];
    for (total, value) in totals.iter_mut().zip(sixty_fourths) {
        *total = f32::from(value) / 64.0;
    }
    totals
}

struct Sets<L, const W: usize, const H: usize> {
    planes: Planes<L, W, H>,
    links: Links<L, W, H>,
    saved: Cells<L, W, H>,
    other: Cells<L, W, H>,
    /// The most common of the other colours.
    second: Cells<L, W, H>,
    lone: Cells<L, W, H>,
    /// The others that can be removed now.
    ready: Cells<L, W, H>,
}

/// The pieces that have a mate a short way off.
#[derive(Clone, Copy)]
struct Gaps<C> {
    /// In a next column: by one row, and by two or three.
    higher: [C; 2],
    lower: [C; 2],
    /// In their own column, across one or two others.
    across: C,
    /// Above, across others that can be removed now.
    opening: C,
    /// Across, or one row off.
    close: C,
    /// Close, or two rows off.
    near: C,
}

impl<L: Lanes, const W: usize, const H: usize> Sets<L, W, H> {
    /// How the pieces are joined, and what lies on what.
    #[inline(always)]
    fn shapes(&self) -> [Cells<L, W, H>; 16] {
        outlined!({
            let Self { saved, other, second, lone, ready, links, .. } = *self;
            let buried = saved.smear_down();
            let grounded = saved.under_lowest();
            let pieces = saved | other;
            [
                other,
                saved,
                second,
                lone,
                other & links.right,
                other & links.up,
                second & links.right,
                second & links.up,
                other & buried,
                lone & buried,
                other & grounded,
                lone & grounded,
                lone & ready.under_lowest(),
                saved & other.under_lowest(),
                other & links.squares(),
                other & !pieces.left() & !pieces.right(),
            ]
        })
    }

    #[inline(always)]
    fn gaps(&self) -> Gaps<Cells<L, W, H>> {
        outlined!({
            let Self { planes, other, ready, .. } = *self;
            let (higher_1, lower_1) = self.diagonals(1);
            let (higher_2, lower_2) = self.diagonals(2);
            let (higher_3, lower_3) = self.diagonals(3);
            let gap_1 = planes.alike(planes.down(2)) & other.down(1) & !self.links.up;
            let gap_2 =
                planes.alike(planes.down(3)) & other.down(1) & other.down(2) & !self.links.up;
            let across = gap_1 | gap_1.up(2) | gap_2 | gap_2.up(3);
            let close = higher_1 | lower_1 | across;
            Gaps {
                higher: [higher_1, higher_2 | higher_3],
                lower: [lower_1, lower_2 | lower_3],
                across,
                opening: (gap_1 & ready.down(1)) | (gap_2 & ready.down(1) & ready.down(2)),
                close,
                near: close | higher_2 | lower_2,
            }
        })
    }

    /// The others that a short fall would join, and those that it would not.
    #[inline(always)]
    fn near_misses(&self, gaps: Gaps<Cells<L, W, H>>) -> [Cells<L, W, H>; 10] {
        outlined!({
            let Self { other, lone, ready, .. } = *self;
            [
                lone & gaps.higher[0],
                lone & gaps.lower[0],
                lone & gaps.higher[1],
                lone & gaps.lower[1],
                lone & gaps.across,
                other & gaps.opening,
                lone & !gaps.near,
                lone & !(gaps.near | gaps.higher[1] | gaps.lower[1]),
                ready & gaps.close,
                lone & gaps.lower[0] & !ready.under_lowest(),
            ]
        })
    }

    /// How far the saved colour is from being one block, and what holds it apart.
    #[inline(always)]
    fn saved_block(
        &self,
        gaps: Gaps<Cells<L, W, H>>,
        stuck: Cells<L, W, H>,
    ) -> [Cells<L, W, H>; 10] {
        outlined!({
            let Self { saved, lone, links, .. } = *self;
            let (right, up) = (saved & links.right, saved & links.up);
            let sideways = right | right.right();
            let anchored = sideways | sideways.up(1) | sideways.down(1);
            let holders = (lone & !gaps.close) & !saved.under_lowest();
            [
                right,
                up,
                saved & !(sideways | up | up.up(1)),
                right & up & right.down(1),
                saved & !anchored,
                saved & gaps.opening,
                lone & saved.up(1) & saved.down(1),
                saved & !stuck.under_lowest(),
                saved & !(stuck & !saved.under_lowest()).under_lowest(),
                saved & !holders.under_lowest(),
            ]
        })
    }

    /// The pieces with a mate `rows` higher in a next column, and those with one that much lower
    /// that they can still fall towards.
    #[inline(always)]
    fn diagonals(&self, rows: i32) -> (Cells<L, W, H>, Cells<L, W, H>) {
        outlined!({
            let beside = self.planes.left();
            let can_fall = !self.other.under_lowest().up(1) & !Cells::rows(1);
            let rising = self.planes.alike(beside.down(rows)) & can_fall.left().down(rows);
            let sinking = self.planes.alike(beside.up(rows)) & can_fall;
            (rising | sinking.right().down(rows), sinking | rising.right().up(rows))
        })
    }

    /// Which colours can ever meet while the saved colour stays, already packed in pairs, and the
    /// pieces that can meet none.
    #[inline(always)]
    fn reach(&self, others: &[u16; COLORS]) -> ([Columns<L, W>; 4], Cells<L, W, H>) {
        let Self { saved, other, lone, .. } = *self;
        let [mut present, mut meeting, mut cut_off] = [Columns::splat(0); 3];
        let [mut stranded, mut stuck, mut stacked, mut far, mut one_way] = [Cells::none(); 5];
        for (color, &count) in others.iter().enumerate() {
            if count == 0 {
                continue;
            }
            let set = self.planes.colored(color as u8 + 1);
            let here = !set.any().vacant();
            let floor = (saved & set.under_lowest()).count();
            let top = set.smear_down().count();
            let meets = top.left().greater(floor) & top.greater(floor.left());
            let apart = !(meets | meets.right());
            let beside = here.left() | here.right();
            // The carry runs up from each piece through the others to the next of its colour.
            let over_a_mate = (set.up(1) + (other & !set)) & set;
            // A mask is -1 in each lane, so subtracting counts it.
            present = present - here;
            meeting = meeting - meets;
            cut_off = cut_off - (here & apart);
            stranded = stranded | (set & Cells::columns(!beside));
            stuck = stuck | (set & Cells::columns(apart & over_a_mate.any().vacant()));
            stacked = stacked | over_a_mate;
            far =
                far | (set & Cells::columns(!(beside | here.left().left() | here.right().right())));
            one_way = one_way | (set & Cells::columns(!(meets & meets.right())));
        }
        let counts = [
            present | meeting.up(8),
            cut_off | (stranded & lone).count().up(8),
            stuck.count() | stacked.count().up(8),
            (far & lone).count() | (one_way & lone).count().up(8),
        ];
        (counts, stuck)
    }
}

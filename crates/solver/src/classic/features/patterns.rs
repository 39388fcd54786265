//! The patterns that are counted in each column. The net was trained on them in this order.
//!
//! The *others* are the pieces that are not of the saved colour, and a *lone* piece is one of them
//! that touches none of its own colour. The game is won by pairing off the others.

use crate::bitboard::{COLORS, Cells, Columns, Links, Planes, outlined};
use crate::simd::Lanes;

/// The pieces of a board, by the part that they play.
pub(super) struct Patterns<L, const W: usize, const H: usize> {
    pub planes: Planes<L, W, H>,
    pub links: Links<L, W, H>,
    pub saved: Cells<L, W, H>,
    pub other: Cells<L, W, H>,
    /// The most common of the other colours.
    pub second: Cells<L, W, H>,
    pub lone: Cells<L, W, H>,
    /// The others that can be removed now.
    pub ready: Cells<L, W, H>,
}

/// The pieces that have a mate a short way off.
#[derive(Clone, Copy)]
pub(super) struct Gaps<C> {
    one_row: Diagonals<C>,
    two_or_three_rows: Diagonals<C>,
    /// In their own column, across one or two others.
    across: C,
    /// Above, across others that can be removed now.
    opening: C,
    /// Across, or one row off.
    close: C,
    /// Close, or two rows off.
    near: C,
}

/// The pieces that have a mate in a next column, which a fall could bring level with them.
///
/// ```text
/// . R    The left R has a higher mate,
/// R G    and the right R a lower one.
/// G G
/// ```
#[derive(Clone, Copy)]
struct Diagonals<C> {
    higher: C,
    lower: C,
}

/// Which colours can ever meet while the saved colour stays.
pub(super) struct Reach<L, const W: usize, const H: usize> {
    /// Two counts to a lane.
    pub counts: [Columns<L, W>; 4],
    /// The pieces that can meet none of their colour.
    pub stuck: Cells<L, W, H>,
}

impl<L: Lanes, const W: usize, const H: usize> Patterns<L, W, H> {
    /// How the pieces are joined, and what lies on what.
    #[inline(always)]
    pub(super) fn shapes(&self) -> [Cells<L, W, H>; 16] {
        outlined!({
            let Self { saved, other, second, lone, ready, links, .. } = *self;
            // Under the highest saved piece of a column, and under the lowest.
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
    pub(super) fn gaps(&self) -> Gaps<Cells<L, W, H>> {
        outlined!({
            let Self { planes, other, ready, .. } = *self;
            let one_row = self.diagonals(1);
            let two_rows = self.diagonals(2);
            let three_rows = self.diagonals(3);
            // The lower of two mates that have one, or two, others between them.
            let gap_1 = planes.alike(planes.down(2)) & other.down(1) & !self.links.up;
            let gap_2 =
                planes.alike(planes.down(3)) & other.down(1) & other.down(2) & !self.links.up;
            let across = gap_1 | gap_1.up(2) | gap_2 | gap_2.up(3);
            let close = one_row.higher | one_row.lower | across;
            Gaps {
                one_row,
                two_or_three_rows: Diagonals {
                    higher: two_rows.higher | three_rows.higher,
                    lower: two_rows.lower | three_rows.lower,
                },
                across,
                opening: (gap_1 & ready.down(1)) | (gap_2 & ready.down(1) & ready.down(2)),
                close,
                near: close | two_rows.higher | two_rows.lower,
            }
        })
    }

    /// The others that a short fall would join, and those that it would not.
    #[inline(always)]
    pub(super) fn near_misses(&self, gaps: Gaps<Cells<L, W, H>>) -> [Cells<L, W, H>; 10] {
        outlined!({
            let Self { other, lone, ready, .. } = *self;
            [
                lone & gaps.one_row.higher,
                lone & gaps.one_row.lower,
                lone & gaps.two_or_three_rows.higher,
                lone & gaps.two_or_three_rows.lower,
                lone & gaps.across,
                other & gaps.opening,
                lone & !gaps.near,
                lone & !(gaps.near | gaps.two_or_three_rows.higher | gaps.two_or_three_rows.lower),
                ready & gaps.close,
                lone & gaps.one_row.lower & !ready.under_lowest(),
            ]
        })
    }

    /// How far the saved colour is from being one block, and what holds it apart.
    #[inline(always)]
    pub(super) fn saved_block(
        &self,
        gaps: Gaps<Cells<L, W, H>>,
        stuck: Cells<L, W, H>,
    ) -> [Cells<L, W, H>; 10] {
        outlined!({
            let Self { saved, lone, links, .. } = *self;
            let right = saved & links.right;
            let up = saved & links.up;
            let sideways = right | right.right();
            // At most one row from a link to a next column.
            let anchored = sideways | sideways.up(1) | sideways.down(1);
            // Lone pieces that lie on a saved one and are unlikely to go.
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

    /// The mates that are exactly `rows` apart. The higher one needs one of the others under it to
    /// go.
    #[inline(always)]
    fn diagonals(&self, rows: i32) -> Diagonals<Cells<L, W, H>> {
        outlined!({
            let beside = self.planes.left();
            let can_fall = !self.other.under_lowest().up(1) & !Cells::rows(1);
            // The left piece of two mates, where the right one is higher, and where it is lower.
            let rising = self.planes.alike(beside.down(rows)) & can_fall.left().down(rows);
            let sinking = self.planes.alike(beside.up(rows)) & can_fall;
            Diagonals {
                higher: rising | sinking.right().down(rows),
                lower: sinking | rising.right().up(rows),
            }
        })
    }

    /// `others` are the pieces of each colour, with none for the saved one.
    #[inline(always)]
    pub(super) fn reach(&self, others: &[u16; COLORS]) -> Reach<L, W, H> {
        let Self { saved, other, lone, .. } = *self;
        // In each column: the colours that are there, that can meet their own in the column to the
        // right, and that can meet it on neither side.
        let [mut present, mut meeting, mut cut_off] = [Columns::splat(0); 3];
        // The pieces with no mate within one column, and within two.
        let [mut stranded, mut far] = [Cells::none(); 2];
        // The pieces that can meet no mate, that lie over one, and that are cut off on some side.
        let [mut stuck, mut stacked, mut one_way] = [Cells::none(); 3];
        for (color, &count) in others.iter().enumerate() {
            if count == 0 {
                continue;
            }
            let set = self.planes.colored(color as u8 + 1);
            let here = !set.any().vacant();
            // The colour can be at any height from its top down to the saved pieces under it. Two
            // columns can meet if those ranges overlap.
            let floor = (saved & set.under_lowest()).count();
            let top = set.smear_down().count();
            let meets = top.left().greater(floor) & top.greater(floor.left());
            let apart = !(meets | meets.right());
            let beside = here.left() | here.right();
            let within_two = beside | here.left().left() | here.right().right();
            // The carry runs up from each piece through the others to the next of its colour.
            let over_a_mate = (set.up(1) + (other & !set)) & set;
            // A mask is -1 in each lane, so subtracting counts it.
            present = present - here;
            meeting = meeting - meets;
            cut_off = cut_off - (here & apart);
            stranded = stranded | (set & Cells::columns(!beside));
            stuck = stuck | (set & Cells::columns(apart & over_a_mate.any().vacant()));
            stacked = stacked | over_a_mate;
            far = far | (set & Cells::columns(!within_two));
            one_way = one_way | (set & Cells::columns(!(meets & meets.right())));
        }
        let counts = [
            present.paired_with(meeting),
            cut_off.paired_with((stranded & lone).count()),
            stuck.count().paired_with(stacked.count()),
            (far & lone).count().paired_with((one_way & lone).count()),
        ];
        Reach { counts, stuck }
    }
}

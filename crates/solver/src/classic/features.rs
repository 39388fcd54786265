//! What the net sees of a position: counts of patterns in each column, and a few totals for the
//! whole board. It was trained on both in the order that they have here.

use super::position::{CLEAR_BONUS, Position, most_common, points};
use crate::bitboard::{COLORS, Cells, Columns, Links, Planes, outlined};
use crate::simd::Lanes;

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

pub(crate) const BOARD_FEATURES: usize = 16;

/// Putting each of these pairs in order sorts any six numbers, with no branch.
const SORTING_NETWORK: [(usize, usize); 12] = [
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
];

/// `saved` and `others` are numbers of pieces, and `columns` is the number that hold any.
#[inline(always)]
fn totals(saved: u16, others: [u16; COLORS], columns: u32) -> [f32; BOARD_FEATURES] {
    // The colours are interchangeable, so the net sees them by size. The last is the saved one's 0.
    let others = largest_first(others);
    let [first, second, third, fourth, fifth, _] = others;
    let all_others = first + second + third + fourth + fifth;
    let [with_none, with_one, with_two, with_three] = colors_by_count(others);
    let cannot_be_cleared = with_one > 0 || saved == 1;
    // The factors bring each to about 1 at most.
    let sixty_fourths = [
        saved,
        first * 2,
        second * 2,
        third * 2,
        fourth * 2,
        fifth * 2,
        all_others / 2,
        all_others.min(32) * 2,
        saved.min(16) * 4,
        columns as u16 * 4,
        with_none * 16,
        with_one * 32,
        with_two * 32,
        with_three * 32,
        u16::from(cannot_be_cleared) * 64,
        saved.saturating_sub(first) * 2,
    ];
    let mut totals = [0.0; BOARD_FEATURES];
    for (total, value) in totals.iter_mut().zip(sixty_fourths) {
        *total = f32::from(value) / 64.0;
    }
    totals
}

#[inline(always)]
fn largest_first(mut counts: [u16; COLORS]) -> [u16; COLORS] {
    for (a, b) in SORTING_NETWORK {
        let larger = counts[a].max(counts[b]);
        let smaller = counts[a].min(counts[b]);
        counts[a] = larger;
        counts[b] = smaller;
    }
    counts
}

/// How many colours have 0, 1, 2 and 3 pieces.
#[inline(always)]
fn colors_by_count(counts: [u16; COLORS]) -> [u16; 4] {
    let mut colors_by_count = [0; 4];
    for count in counts {
        for (few, colors) in colors_by_count.iter_mut().enumerate() {
            *colors += u16::from(usize::from(count) == few);
        }
    }
    colors_by_count
}

/// The pieces of a board, by the part that they play. The *others* are those that are not of the
/// saved colour, and a *lone* piece is one of them that touches none of its own colour. The game is
/// won by pairing off the others.
struct Patterns<L, const W: usize, const H: usize> {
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
struct Gaps<C> {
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
struct Reach<L, const W: usize, const H: usize> {
    /// Two counts to a lane.
    pub counts: [Columns<L, W>; 4],
    /// The pieces that can meet none of their colour.
    pub stuck: Cells<L, W, H>,
}

impl<L: Lanes, const W: usize, const H: usize> Patterns<L, W, H> {
    /// How the pieces are joined, and what lies on what.
    #[inline(always)]
    fn shapes(&self) -> [Cells<L, W, H>; 16] {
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
    fn gaps(&self) -> Gaps<Cells<L, W, H>> {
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
    fn near_misses(&self, gaps: Gaps<Cells<L, W, H>>) -> [Cells<L, W, H>; 10] {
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
    fn saved_block(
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
    fn reach(&self, others: &[u16; COLORS]) -> Reach<L, W, H> {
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

//! The numbers that the net sees for the whole board. It was trained on them in this order.

use crate::bitboard::COLORS;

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
pub(super) fn totals(saved: u16, others: [u16; COLORS], columns: u32) -> [f32; BOARD_FEATURES] {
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

//! The operations that every kind of lanes offers.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// The most rows, and the most columns, that a plane holds.
pub(crate) const SIDE: usize = 16;

/// One bit for each cell: a word is a column, and bit 0 is its bottom cell.
pub(crate) type Plane = [u16; SIDE];

/// A plane in registers. `+` and `-` wrap, and every implementation gives the same bits.
pub(crate) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    fn load(plane: &Plane) -> Self;
    fn store(self) -> Plane;
    fn splat(word: u16) -> Self;
    fn up(self, rows: i32) -> Self;
    fn down(self, rows: i32) -> Self;
    /// Moves every column one place to the left.
    fn left(self) -> Self;
    /// Moves every column one place to the right.
    fn right(self) -> Self;
    /// All ones in the lanes that are zero.
    fn vacant(self) -> Self;
    /// All ones in the lanes that are greater, as signed numbers.
    fn greater(self, other: Self) -> Self;
    /// The number of set bits in each lane.
    fn count(self) -> Self;
    fn is_empty(self) -> bool;
    /// Two set bits for each lane that is not zero.
    fn used(self) -> u32;
    /// Each lane's two unsigned bytes times two signed weights, summed with saturation.
    fn weigh(self, weights: WeightPair) -> Self;
    /// Adds as signed numbers.
    fn saturating_add(self, other: Self) -> Self;
    /// Shifts right as signed numbers, then clamps to `0..=max`.
    fn rectify(self, shift: i32, max: u16) -> Self;
    /// The sum over the lanes of each of eight vectors.
    fn totals(vectors: &[Self; 8]) -> [u16; 8];

    /// The cells under the lowest set bit of each column; all of an empty column.
    #[inline(always)]
    fn under_lowest(self) -> Self {
        (self - Self::splat(1)) & !self
    }

    /// The cells at or under the highest set bit of each column.
    #[inline(always)]
    fn smear_down(self) -> Self {
        let two = self | self.down(1);
        let four = two | two.down(2);
        let eight = four | four.down(4);
        eight | eight.down(8)
    }

    /// The number of set bits in the whole plane.
    #[inline(always)]
    fn total(self) -> u32 {
        let mut total = 0;
        for word in quads(&self.store()) {
            total += word.count_ones();
        }
        total
    }
}

/// Two weights, stored twice over because a 32-bit broadcast is a plain load.
pub(crate) type WeightPair = [i8; 4];

/// A plane as four wide words.
#[inline(always)]
pub(crate) fn quads(plane: &Plane) -> [u64; 4] {
    let mut quads = [0; 4];
    for (column, &word) in plane.iter().enumerate() {
        quads[column / 4] |= u64::from(word) << (column % 4 * 16);
    }
    quads
}

/// Work that is compiled once for each kind of lanes.
///
/// `run` and all that it calls must be `#[inline(always)]`: only inlined code gets the vector
/// instructions of its caller.
pub(crate) trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

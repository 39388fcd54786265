//! The operations that every processor offers on sixteen 16-bit lanes.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// The lanes in a vector, and the bits in a lane.
pub(crate) const SIDE: usize = 16;

/// The lanes in memory. As a square of cells, a word is a column and bit 0 is its bottom cell.
pub(crate) type Tile = [u16; SIDE];

/// A tile in registers. `+` and `-` wrap, and every implementation gives the same bits.
pub(crate) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    fn load(tile: &Tile) -> Self;
    fn store(self) -> Tile;
    /// The same word in every lane.
    fn splat(word: u16) -> Self;
    /// Shifts each lane towards its high bits, by fewer than 16.
    fn up(self, bits: i32) -> Self;
    /// Shifts each lane towards its low bits, by fewer than 16.
    fn down(self, bits: i32) -> Self;
    /// Moves every lane one place to the left. The first lane of `next` comes in.
    fn left(self, next: Self) -> Self;
    /// Moves every lane one place to the right. The last lane of `previous` comes in.
    fn right(self, previous: Self) -> Self;
    /// All ones in the lanes that are zero.
    fn vacant(self) -> Self;
    /// All ones in the lanes that are greater, as signed numbers.
    fn greater(self, other: Self) -> Self;
    /// The number of set bits in each lane.
    fn count(self) -> Self;
    /// Whether every lane is zero.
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

    /// Runs an `#[inline(always)]` closure as a function of its own that may use these lanes.
    #[inline]
    fn call<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Two weights, stored twice over because a 32-bit broadcast is a plain load.
pub(crate) type WeightPair = [i8; 4];

/// A tile as four wide words.
#[inline(always)]
pub(crate) fn quads(tile: &Tile) -> [u64; 4] {
    let mut quads = [0; 4];
    for (column, &word) in tile.iter().enumerate() {
        quads[column / 4] |= u64::from(word) << (column % 4 * 16);
    }
    quads
}

/// Work that is compiled once for each kind of lanes.
///
/// `run` and all that it calls must be `#[inline(always)]`, or go through [`Lanes::call`]: only
/// inlined code gets the vector instructions of its caller.
pub(crate) trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

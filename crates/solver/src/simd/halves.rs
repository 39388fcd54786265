//! Sixteen lanes in two registers of eight, for the processors whose registers hold 128 bits.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use super::{Lanes, Tile, WeightPair};

/// Eight signed lanes. The methods are those of [`Lanes`].
pub(super) trait Half: Copy {
    fn load(words: [u16; 8]) -> Self;
    fn store(self) -> [u16; 8];
    fn splat(word: u16) -> Self;
    fn bitand(self, other: Self) -> Self;
    fn bitor(self, other: Self) -> Self;
    fn bitxor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    fn vacant(self) -> Self;
    fn count(self) -> Self;
    fn up(self, bits: i32) -> Self;
    fn down(self, bits: i32) -> Self;
    fn left(self, next: Self) -> Self;
    fn right(self, previous: Self) -> Self;
    fn rectify(self, shift: i32, max: u16) -> Self;
    fn is_empty(self) -> bool;
    fn used(self) -> u16;
    /// The sum of the lanes.
    fn total(self) -> u16;
}

/// Writes the methods of a [`Half`] that are one intrinsic on two registers. The file that uses it
/// says why its intrinsics are safe to call.
macro_rules! binary {
    ($($method:ident $intrinsic:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            unsafe { $intrinsic(self, other) }
        }
    )*};
}

pub(super) use binary;

/// The first eight lanes, and the last eight.
#[derive(Clone, Copy)]
pub(super) struct Halves<H>(H, H);

macro_rules! on_each_half {
    ($($method:ident($($argument:ident: $type:ty),*)),*) => {$(
        #[inline(always)]
        fn $method(self, $($argument: $type),*) -> Self {
            Self(self.0.$method($($argument),*), self.1.$method($($argument),*))
        }
    )*};
}

macro_rules! on_both_halves {
    ($($method:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(self.0.$method(other.0), self.1.$method(other.1))
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<H: Half> $operator for Halves<H> {
            type Output = Self;
            on_both_halves!($method);
        }
    )*};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor, Add add, Sub sub);

impl<H: Half> Not for Halves<H> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u16::MAX)
    }
}

impl<H: Half> Lanes for Halves<H> {
    on_each_half!(up(bits: i32), down(bits: i32), vacant(), count(), rectify(shift: i32, max: u16));
    on_both_halves!(greater, saturating_add);

    #[inline(always)]
    fn load(tile: &Tile) -> Self {
        let halves = tile.as_chunks().0;
        Self(H::load(halves[0]), H::load(halves[1]))
    }

    #[inline(always)]
    fn store(self) -> Tile {
        let mut tile = Tile::default();
        let halves = tile.as_chunks_mut().0;
        halves[0] = self.0.store();
        halves[1] = self.1.store();
        tile
    }

    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self(H::splat(word), H::splat(word))
    }

    #[inline(always)]
    fn left(self, next: Self) -> Self {
        Self(self.0.left(self.1), self.1.left(next.0))
    }

    #[inline(always)]
    fn right(self, previous: Self) -> Self {
        Self(self.0.right(previous.1), self.1.right(self.0))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.bitor(self.1).is_empty()
    }

    #[inline(always)]
    fn used(self) -> u32 {
        u32::from(self.0.used()) | (u32::from(self.1.used()) << 16)
    }

    #[inline(always)]
    fn weigh(self, [low, high, ..]: WeightPair) -> Self {
        let times = |Self(first, second), weight: i8| {
            let weight = H::splat(i16::from(weight) as u16);
            Self(first.mul(weight), second.mul(weight))
        };
        times(self & Self::splat(0xff), low).saturating_add(times(self.down(8), high))
    }

    #[inline(always)]
    fn totals(vectors: &[Self; 8]) -> [u16; 8] {
        vectors.map(|Self(first, second)| first.add(second).total())
    }
}

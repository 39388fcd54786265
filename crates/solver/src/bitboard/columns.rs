//! A 16-bit number for each column of a board that is `W` tiles wide.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::simd::{Lanes, SIDE};

/// Its methods are those of [`Lanes`], across all the tiles.
#[derive(Clone, Copy)]
pub(crate) struct Columns<L, const W: usize>(pub [L; W]);

macro_rules! on_each_tile {
    ($($method:ident($($argument:ident: $type:ty),*)),*) => {$(
        #[inline(always)]
        pub(crate) fn $method(mut self, $($argument: $type),*) -> Self {
            each!(tile in W => self.0[tile] = self.0[tile].$method($($argument),*));
            self
        }
    )*};
}

operator!(BitAnd bitand for Columns<W> in W parts);
operator!(BitOr bitor for Columns<W> in W parts);
operator!(BitXor bitxor for Columns<W> in W parts);
operator!(Add add for Columns<W> in W parts);
operator!(Sub sub for Columns<W> in W parts);

impl<L: Lanes, const W: usize> Not for Columns<L, W> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u16::MAX)
    }
}

impl<L: Lanes, const W: usize> Columns<L, W> {
    on_each_tile!(up(bits: i32), down(bits: i32), vacant(), count());

    #[inline(always)]
    pub(crate) fn splat(word: u16) -> Self {
        let lanes = L::splat(word);
        Self([lanes; W])
    }

    /// All ones in the first `count` columns.
    #[inline(always)]
    pub(crate) fn first(count: u16) -> Self {
        let in_tile = L::load(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        let mut numbers = Self([in_tile; W]);
        each!(tile in W => numbers.0[tile] = in_tile + L::splat((tile * SIDE) as u16));
        Self::splat(count).greater(numbers)
    }

    #[inline(always)]
    pub(crate) fn greater(mut self, other: Self) -> Self {
        each!(tile in W => self.0[tile] = self.0[tile].greater(other.0[tile]));
        self
    }

    #[inline(always)]
    pub(crate) fn left(mut self) -> Self {
        if W == 2 {
            self.0[0] = self.0[0].left(self.0[W - 1]);
        }
        self.0[W - 1] = self.0[W - 1].left(L::splat(0));
        self
    }

    #[inline(always)]
    pub(crate) fn right(mut self) -> Self {
        if W == 2 {
            self.0[W - 1] = self.0[W - 1].right(self.0[0]);
        }
        self.0[0] = self.0[0].right(L::splat(0));
        self
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        let merged = if W == 2 { self.0[0] | self.0[W - 1] } else { self.0[0] };
        merged.is_empty()
    }

    /// Two set bits for each column that is not zero.
    #[inline(always)]
    pub(crate) fn used(self) -> u64 {
        let mut used = 0;
        each!(tile in W => used |= u64::from(self.0[tile].used()) << (2 * SIDE * tile));
        used
    }

    /// The first column that is not zero; 32 if there is none.
    #[inline(always)]
    pub(crate) fn first_used(self) -> usize {
        self.used().trailing_zeros() as usize / 2
    }

    #[inline(always)]
    pub(crate) fn count_used(self) -> u32 {
        self.used().count_ones() / 2
    }

    /// These numbers in the low bytes, and those of `high` in the high bytes. All must fit a byte.
    #[inline(always)]
    pub(crate) fn paired_with(self, high: Self) -> Self {
        self | high.up(8)
    }

    /// The tiles added together, lane by lane.
    #[inline(always)]
    pub(crate) fn folded(self) -> L {
        if W == 2 { self.0[0] + self.0[W - 1] } else { self.0[0] }
    }
}

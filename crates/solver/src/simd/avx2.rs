//! AVX2 lanes.
//!
//! An intrinsic is unsafe to call because the processor may lack it. `Avx2` is private, and only
//! `run` names it, after checking the processor. The transmutes are between plain integer data of
//! one size, and nothing here takes a pointer.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use super::{Kernel, Lanes, Tile, WeightPair};

/// Runs the kernel, or hands it back if the processor is too old.
pub(super) fn run<K: Kernel>(kernel: K) -> Result<K::Output, K> {
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        Ok(Avx2::call(
            #[inline(always)]
            || kernel.run::<Avx2>(),
        ))
    } else {
        Err(kernel)
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl $operator for Avx2 {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )*};
}

operators!(
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256,
    Add add _mm256_add_epi16,
    Sub sub _mm256_sub_epi16
);

impl Not for Avx2 {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u16::MAX)
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn call<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt")]
        #[inline]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load(tile: &Tile) -> Self {
        Self(unsafe { transmute::<Tile, __m256i>(*tile) })
    }

    #[inline(always)]
    fn store(self) -> Tile {
        unsafe { transmute::<__m256i, Tile>(self.0) }
    }

    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self(unsafe { _mm256_set1_epi16(word as i16) })
    }

    #[inline(always)]
    fn up(self, bits: i32) -> Self {
        Self(unsafe { _mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn down(self, bits: i32) -> Self {
        Self(unsafe { _mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits)) })
    }

    /// A byte shift works within each half of the register, so it takes a second register that
    /// holds the half which follows each.
    #[inline(always)]
    fn left(self, next: Self) -> Self {
        let after = unsafe { _mm256_permute2x128_si256::<0x21>(self.0, next.0) };
        Self(unsafe { _mm256_alignr_epi8::<2>(after, self.0) })
    }

    #[inline(always)]
    fn right(self, previous: Self) -> Self {
        let before = unsafe { _mm256_permute2x128_si256::<0x21>(previous.0, self.0) };
        Self(unsafe { _mm256_alignr_epi8::<14>(self.0, before) })
    }

    #[inline(always)]
    fn vacant(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpgt_epi16(self.0, other.0) })
    }

    /// Looks each four bits up in a table, and adds the two bytes of each lane.
    #[inline(always)]
    fn count(self) -> Self {
        const BITS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let nibbles = Self::splat(0x0f0f);
        let table = unsafe { transmute::<[[u8; 16]; 2], __m256i>([BITS; 2]) };
        let low = Self(unsafe { _mm256_shuffle_epi8(table, (self & nibbles).0) });
        let high = Self(unsafe { _mm256_shuffle_epi8(table, (self.down(4) & nibbles).0) });
        (low + high).weigh([1; 4])
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn used(self) -> u32 {
        !unsafe { _mm256_movemask_epi8(self.vacant().0) as u32 }
    }

    #[inline(always)]
    fn weigh(self, weights: WeightPair) -> Self {
        let weights = unsafe { _mm256_set1_epi32(transmute::<WeightPair, i32>(weights)) };
        Self(unsafe { _mm256_maddubs_epi16(self.0, weights) })
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        Self(unsafe { _mm256_adds_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn rectify(self, shift: i32, max: u16) -> Self {
        let shifted = unsafe { _mm256_sra_epi16(self.0, _mm_cvtsi32_si128(shift)) };
        let positive = unsafe { _mm256_max_epi16(shifted, _mm256_setzero_si256()) };
        Self(unsafe { _mm256_min_epi16(positive, Self::splat(max).0) })
    }

    /// Each horizontal addition halves the lanes of two vectors and packs them into one.
    #[inline(always)]
    fn totals(&[a, b, c, d, e, f, g, h]: &[Self; 8]) -> [u16; 8] {
        unsafe {
            let first = _mm256_hadd_epi16(_mm256_hadd_epi16(a.0, b.0), _mm256_hadd_epi16(c.0, d.0));
            let last = _mm256_hadd_epi16(_mm256_hadd_epi16(e.0, f.0), _mm256_hadd_epi16(g.0, h.0));
            let [low, high] = transmute::<__m256i, [__m128i; 2]>(_mm256_hadd_epi16(first, last));
            transmute::<__m128i, [u16; 8]>(_mm_add_epi16(low, high))
        }
    }
}

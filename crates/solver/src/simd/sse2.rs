//! SSE2 registers, for an x86-64 processor without AVX2.
//!
//! An intrinsic is unsafe to call because the processor may lack it, but every x86-64 has SSE2. The
//! transmutes are between plain integer data of one size, and nothing here takes a pointer.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::halves::{Half, binary};

pub(super) type Register = __m128i;

impl Half for Register {
    binary!(bitand _mm_and_si128, bitor _mm_or_si128, bitxor _mm_xor_si128);
    binary!(add _mm_add_epi16, sub _mm_sub_epi16, mul _mm_mullo_epi16);
    binary!(saturating_add _mm_adds_epi16, greater _mm_cmpgt_epi16);

    #[inline(always)]
    fn load(words: [u16; 8]) -> Self {
        unsafe { transmute::<[u16; 8], Self>(words) }
    }

    #[inline(always)]
    fn store(self) -> [u16; 8] {
        unsafe { transmute::<Self, [u16; 8]>(self) }
    }

    #[inline(always)]
    fn splat(word: u16) -> Self {
        unsafe { _mm_set1_epi16(word as i16) }
    }

    #[inline(always)]
    fn vacant(self) -> Self {
        unsafe { _mm_cmpeq_epi16(self, _mm_setzero_si128()) }
    }

    /// Adds neighbouring bits, then pairs, and so on.
    #[inline(always)]
    fn count(self) -> Self {
        let twos = self.sub(self.down(1).bitand(Self::splat(0x5555)));
        let fours = twos.bitand(Self::splat(0x3333)).add(twos.down(2).bitand(Self::splat(0x3333)));
        let bytes = fours.add(fours.down(4)).bitand(Self::splat(0x0f0f));
        // The product holds the sum of both bytes in its high one.
        bytes.mul(Self::splat(0x0101)).down(8)
    }

    #[inline(always)]
    fn up(self, bits: i32) -> Self {
        unsafe { _mm_sll_epi16(self, _mm_cvtsi32_si128(bits)) }
    }

    #[inline(always)]
    fn down(self, bits: i32) -> Self {
        unsafe { _mm_srl_epi16(self, _mm_cvtsi32_si128(bits)) }
    }

    #[inline(always)]
    fn left(self, next: Self) -> Self {
        unsafe { _mm_srli_si128::<2>(self).bitor(_mm_slli_si128::<14>(next)) }
    }

    #[inline(always)]
    fn right(self, previous: Self) -> Self {
        unsafe { _mm_slli_si128::<2>(self).bitor(_mm_srli_si128::<14>(previous)) }
    }

    #[inline(always)]
    fn rectify(self, shift: i32, max: u16) -> Self {
        unsafe {
            let shifted = _mm_sra_epi16(self, _mm_cvtsi32_si128(shift));
            _mm_min_epi16(_mm_max_epi16(shifted, Self::splat(0)), Self::splat(max))
        }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.used() == 0
    }

    #[inline(always)]
    fn used(self) -> u16 {
        !unsafe { _mm_movemask_epi8(self.vacant()) as u16 }
    }

    #[inline(always)]
    fn total(self) -> u16 {
        self.store().into_iter().fold(0, u16::wrapping_add)
    }
}

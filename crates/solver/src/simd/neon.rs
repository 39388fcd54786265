//! NEON registers.
//!
//! An intrinsic is unsafe to call because the processor may lack it. This file is only compiled for
//! targets that always have NEON. The transmutes are between plain integer data of one size, and
//! nothing here takes a pointer.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::halves::{Half, binary};

pub(super) type Register = int16x8_t;

impl Half for Register {
    binary!(bitand vandq_s16, bitor vorrq_s16, bitxor veorq_s16);
    binary!(add vaddq_s16, sub vsubq_s16, mul vmulq_s16, saturating_add vqaddq_s16);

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
        unsafe { vdupq_n_s16(word as i16) }
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        unsafe { vreinterpretq_s16_u16(vcgtq_s16(self, other)) }
    }

    #[inline(always)]
    fn vacant(self) -> Self {
        unsafe { vreinterpretq_s16_u16(vceqzq_s16(self)) }
    }

    #[inline(always)]
    fn count(self) -> Self {
        unsafe { vpaddlq_s8(vcntq_s8(vreinterpretq_s8_s16(self))) }
    }

    #[inline(always)]
    fn up(self, bits: i32) -> Self {
        unsafe { vshlq_s16(self, vdupq_n_s16(bits as i16)) }
    }

    /// NEON shifts right by shifting left by a negative number.
    #[inline(always)]
    fn down(self, bits: i32) -> Self {
        unsafe {
            let unsigned = vreinterpretq_u16_s16(self);
            vreinterpretq_s16_u16(vshlq_u16(unsigned, vdupq_n_s16(-bits as i16)))
        }
    }

    #[inline(always)]
    fn left(self, next: Self) -> Self {
        unsafe { vextq_s16::<1>(self, next) }
    }

    #[inline(always)]
    fn right(self, previous: Self) -> Self {
        unsafe { vextq_s16::<7>(previous, self) }
    }

    #[inline(always)]
    fn rectify(self, shift: i32, max: u16) -> Self {
        unsafe {
            let shifted = vshlq_s16(self, vdupq_n_s16(-shift as i16));
            vminq_s16(vmaxq_s16(shifted, Self::splat(0)), Self::splat(max))
        }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { vmaxvq_u32(vreinterpretq_u32_s16(self)) == 0 }
    }

    /// Each vacant lane adds its own two bits to a sum, which is then inverted.
    #[inline(always)]
    fn used(self) -> u16 {
        let bits = Self::load([3, 3 << 2, 3 << 4, 3 << 6, 3 << 8, 3 << 10, 3 << 12, 3 << 14]);
        !self.vacant().bitand(bits).total()
    }

    #[inline(always)]
    fn total(self) -> u16 {
        unsafe { vaddvq_s16(self) as u16 }
    }
}

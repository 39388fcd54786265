//! The values of recent positions. Many children were already reached in another order.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The low bits of a slot hold the value, and the rest hold the top of the hash.
const VALUE_BITS: u32 = 22;
const VALUE_MASK: u64 = (1 << VALUE_BITS) - 1;
const SLOTS_PER_WIDTH: usize = 32;
const MAX_SLOTS: usize = 1 << 22;

/// Threads share it freely: a value depends only on its position, so a lost one only costs time.
#[derive(Default)]
pub(crate) struct ValueCache(Vec<AtomicU64>);

impl ValueCache {
    /// Starts afresh if the beam has outgrown it.
    pub(super) fn fit(&mut self, width: usize) {
        let slots = (width * SLOTS_PER_WIDTH).next_power_of_two().min(MAX_SLOTS);
        if slots > self.0.len() {
            self.0 = (0..slots).map(|_| AtomicU64::new(0)).collect();
        }
    }

    /// The number of slots is a power of two, or zero before the first [`ValueCache::fit`].
    #[inline(always)]
    fn slot(&self, hash: u64) -> Option<&AtomicU64> {
        self.0.get(hash as usize & self.0.len().wrapping_sub(1))
    }

    #[inline(always)]
    pub(crate) fn get(&self, hash: u64) -> Option<i32> {
        let slot = self.slot(hash)?.load(Relaxed);
        if slot & !VALUE_MASK != hash & !VALUE_MASK {
            return None;
        }
        // Shifting up and down again brings the sign back.
        let value = (slot << (64 - VALUE_BITS)) as i64 >> (64 - VALUE_BITS);
        Some(value as i32)
    }

    /// A value that does not fit in a slot is not kept.
    #[inline(always)]
    pub(crate) fn insert(&self, hash: u64, value: i32) {
        let fits = value.unsigned_abs() < 1 << (VALUE_BITS - 1);
        if fits && let Some(slot) = self.slot(hash) {
            slot.store((hash & !VALUE_MASK) | (value as u64 & VALUE_MASK), Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_comes_back_whole_or_not_at_all() {
        let mut cache = ValueCache::default();
        cache.fit(1);
        let hash = 0xdead_beef_dead_beef;
        for value in [0, -7, 2_097_151, -2_097_151] {
            cache.insert(hash, value);
            assert_eq!(cache.get(hash), Some(value));
            assert_eq!(cache.get(hash ^ (1 << 40)), None);
        }
        cache.insert(hash + 1, 2_097_152);
        assert_eq!(cache.get(hash + 1), None);
    }
}

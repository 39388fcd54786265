//! The net that estimates the points still to come from a position.
//!
//! One layer reads each column, a second reads three columns at a time, both are summed over the
//! board, and two small dense layers give the estimate. The column layers use integers and the
//! dense ones add in a fixed order, so every processor gets the same number.

mod column_layer;
mod dense_layer;

use super::features::{BOARD_FEATURES, COLUMN_FEATURES, Features, STAKES};
use crate::bitboard::{Columns, outlined};
use crate::simd::Lanes;
pub(crate) use column_layer::COUNT_ONE;
use column_layer::{COLUMN_ONE, ColumnLayer, WINDOW_ONE};
#[cfg(feature = "train")]
pub(crate) use column_layer::{UNIT_MAX, WEIGHT_ONE};
use dense_layer::{DenseLayer, Unit};

pub(crate) const COLUMN_UNITS: usize = 16;
pub(crate) const WINDOW_UNITS: usize = 16;
pub(crate) const HEAD_UNITS: usize = 32;
pub(crate) const WINDOW_INPUTS: usize = 3 * COLUMN_UNITS;
pub(crate) const HEAD_INPUTS: usize = COLUMN_UNITS + WINDOW_UNITS + BOARD_FEATURES;
/// The numbers that make up one net.
pub(crate) const WEIGHTS: usize = (COLUMN_FEATURES + 1) * COLUMN_UNITS
    + (WINDOW_INPUTS + 1) * WINDOW_UNITS
    + (HEAD_INPUTS + 1) * HEAD_UNITS
    + (HEAD_UNITS + 1) * STAKES;

/// Sums over the columns are scaled by this.
pub(crate) const POOL: f32 = 0.125;

pub(crate) struct Net {
    column: ColumnLayer<{ COLUMN_FEATURES / 2 }, COLUMN_UNITS>,
    window: ColumnLayer<{ WINDOW_INPUTS / 2 }, WINDOW_UNITS>,
    head: DenseLayer<HEAD_INPUTS, HEAD_UNITS>,
    /// For each stake, the share of it that is to come.
    output: [Unit<HEAD_UNITS>; STAKES],
}

impl Net {
    /// Reads the four layers in order: each is its weights, input by input, and then its biases.
    pub(crate) fn new(weights: impl IntoIterator<Item = f32>) -> Self {
        let mut weights = weights.into_iter();
        Self {
            column: ColumnLayer::new(&mut weights, COUNT_ONE, COLUMN_ONE),
            window: ColumnLayer::new(&mut weights, COLUMN_ONE, WINDOW_ONE),
            head: DenseLayer::new(&mut weights),
            output: DenseLayer::new(&mut weights).into_units(),
        }
    }

    /// The points still to come.
    #[inline(always)]
    pub(crate) fn estimate<L: Lanes, const W: usize>(&self, features: &Features<L, W>) -> i32 {
        outlined!({
            let columns = self.column.apply(&features.columns, features.in_use);
            // Each column sees the units of its left neighbour, its own, and its right neighbour's.
            let mut window = [Columns::splat(0); WINDOW_INPUTS / 2];
            for (index, pair) in columns.chunks_exact(2).enumerate() {
                let pair = pair[0].paired_with(pair[1]);
                window[index] = pair.right();
                window[index + COLUMN_UNITS / 2] = pair;
                window[index + COLUMN_UNITS] = pair.left();
            }
            let windows = self.window.apply(&window, features.in_use);
            let mut pooled = [0.0; HEAD_INPUTS];
            pool(&columns, POOL / COLUMN_ONE, &mut pooled);
            pool(&windows, POOL / WINDOW_ONE, &mut pooled[COLUMN_UNITS..]);
            pooled[COLUMN_UNITS + WINDOW_UNITS..].copy_from_slice(&features.board);
            self.finish(&pooled, &features.stakes)
        })
    }

    #[inline(always)]
    fn finish(&self, pooled: &[f32; HEAD_INPUTS], stakes: &[f32; STAKES]) -> i32 {
        let hidden = self.head.apply(pooled);
        // The output units are merged into one, each weighted by its stake.
        let mut shares = [0.0; HEAD_UNITS];
        let mut bias = 0.0;
        for (stake, unit) in stakes.iter().zip(&self.output) {
            for (share, weight) in shares.iter_mut().zip(&unit.weights) {
                *share += stake * weight;
            }
            bias += stake * unit.bias;
        }
        // Whole numbers can be added in any order, so this sum is vectorised.
        let mut sum = 0_i32;
        for (unit, share) in hidden.iter().zip(shares) {
            sum = sum.wrapping_add(rounded(unit.max(0.0) * share));
        }
        sum.wrapping_add(rounded(bias))
    }
}

/// The nearest integer, for numbers up to four million. A cast would check the range, one number at
/// a time. After adding `SHIFT`, the last bit of a float is worth exactly 1, so its bits count.
#[inline(always)]
fn rounded(number: f32) -> i32 {
    const SHIFT: f32 = (3 << 22) as f32;
    (number + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32
}

/// Sums each unit over the columns, into the start of `pooled`.
#[inline(always)]
fn pool<L: Lanes, const W: usize>(units: &[Columns<L, W>], scale: f32, pooled: &mut [f32]) {
    for (units, pooled) in units.as_chunks::<8>().0.iter().zip(pooled.chunks_exact_mut(8)) {
        let mut folded = [L::splat(0); 8];
        for (folded, unit) in folded.iter_mut().zip(units) {
            *folded = unit.folded();
        }
        for (pooled, total) in pooled.iter_mut().zip(L::totals(&folded)) {
            *pooled = f32::from(total) * scale;
        }
    }
}

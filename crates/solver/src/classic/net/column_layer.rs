//! A layer of the net in integers, which runs on all columns at once.

use super::dense_layer::read_row;
use crate::bitboard::Columns;
use crate::simd::{Lanes, WeightPair};

/// The integers that stand for 1.0: in a weight, in a count of pieces, and in the units of the
/// first layer and of the second.
pub(crate) const WEIGHT_ONE: f32 = 64.0;
pub(crate) const COUNT_ONE: f32 = 4.0;
pub(super) const COLUMN_ONE: f32 = 32.0;
pub(super) const WINDOW_ONE: f32 = 128.0;
/// Units saturate here, so that those of the first layer fit a byte.
pub(crate) const UNIT_MAX: f32 = 127.0 / COLUMN_ONE;

/// Its inputs are packed in pairs, one in each byte of a lane.
pub(super) struct ColumnLayer<const PAIRS: usize, const UNITS: usize> {
    weights: [[WeightPair; UNITS]; PAIRS],
    biases: [u16; UNITS],
    /// A sum is shifted right by this much to give a unit, which is at most `max`.
    shift: i32,
    max: u16,
}

impl<const PAIRS: usize, const UNITS: usize> ColumnLayer<PAIRS, UNITS> {
    /// `input_one` and `output_one` are the integers that stand for 1.0.
    pub(super) fn new(
        source: &mut impl Iterator<Item = f32>,
        input_one: f32,
        output_one: f32,
    ) -> Self {
        let weights = std::array::from_fn(|_| {
            let to_byte = |weight: f32| (weight * WEIGHT_ONE).round() as i8;
            let low = read_row::<UNITS>(source).map(to_byte);
            let high = read_row::<UNITS>(source).map(to_byte);
            std::array::from_fn(|unit| [low[unit], high[unit], low[unit], high[unit]])
        });
        let sum_one = input_one * WEIGHT_ONE;
        let step = sum_one / output_one;
        Self {
            weights,
            // Half a step makes the shift round to the nearest.
            biases: read_row(source)
                .map(|bias| (bias * sum_one + step / 2.0).round() as i16 as u16),
            shift: (step as u32).ilog2() as i32,
            max: (UNIT_MAX * output_one) as u16,
        }
    }

    /// The units are zero in the columns that are not `in_use`.
    #[inline(always)]
    pub(super) fn apply<L: Lanes, const W: usize>(
        &self,
        inputs: &[Columns<L, W>; PAIRS],
        in_use: Columns<L, W>,
    ) -> [Columns<L, W>; UNITS] {
        let mut units = [in_use; UNITS];
        for tile in 0..W {
            if tile > 0 && in_use.0[tile].is_empty() {
                break;
            }
            // Eight sums at a time stay in registers.
            for start in (0..UNITS).step_by(8) {
                let mut sums = [L::splat(0); 8];
                for (unit, sum) in sums.iter_mut().enumerate() {
                    *sum = L::splat(self.biases[start + unit]);
                }
                for (input, weights) in inputs.iter().zip(&self.weights) {
                    for (unit, sum) in sums.iter_mut().enumerate() {
                        // A sum that wrapped would turn a hopeless position into a splendid one.
                        *sum = sum.saturating_add(input.0[tile].weigh(weights[start + unit]));
                    }
                }
                for (unit, sum) in sums.iter().enumerate() {
                    units[start + unit].0[tile] =
                        sum.rectify(self.shift, self.max) & in_use.0[tile];
                }
            }
        }
        units
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::{Kernel, Portable, dispatch};

    /// The first unit of a layer whose inputs are all at their most, and whose weights are alike.
    struct FullLayer {
        weight: f32,
    }

    impl Kernel for FullLayer {
        type Output = u16;

        #[inline(always)]
        fn run<L: Lanes>(self) -> u16 {
            let mut weights = std::iter::repeat(self.weight);
            let layer = ColumnLayer::<24, 8>::new(&mut weights, COLUMN_ONE, WINDOW_ONE);
            let inputs = [Columns::splat(0x7f7f); 24];
            let [first_unit, ..] = layer.apply::<L, 1>(&inputs, Columns::splat(u16::MAX));
            first_unit.folded().store()[0]
        }
    }

    #[test]
    fn a_sum_past_16_bits_keeps_its_sign() {
        let most = (UNIT_MAX * WINDOW_ONE) as u16;
        for sixteenths in 1..32_u8 {
            let weight = f32::from(sixteenths) / 16.0;
            for (weight, unit) in [(weight, most), (-weight, 0)] {
                assert_eq!(dispatch(FullLayer { weight }), unit);
                assert_eq!(FullLayer { weight }.run::<Portable>(), unit);
            }
        }
    }
}

//! A layer of the net in floating point.

pub(super) struct DenseLayer<const INPUTS: usize, const UNITS: usize> {
    weights: [[f32; UNITS]; INPUTS],
    biases: [f32; UNITS],
}

/// What one unit of a layer has learned.
pub(super) struct Unit<const INPUTS: usize> {
    pub weights: [f32; INPUTS],
    pub bias: f32,
}

impl<const INPUTS: usize, const UNITS: usize> DenseLayer<INPUTS, UNITS> {
    pub(super) fn new(source: &mut impl Iterator<Item = f32>) -> Self {
        Self { weights: std::array::from_fn(|_| read_row(source)), biases: read_row(source) }
    }

    pub(super) fn into_units(self) -> [Unit<INPUTS>; UNITS] {
        std::array::from_fn(|unit| Unit {
            weights: self.weights.map(|weights| weights[unit]),
            bias: self.biases[unit],
        })
    }

    /// The units before their activation.
    #[inline(always)]
    pub(super) fn apply(&self, inputs: &[f32; INPUTS]) -> [f32; UNITS] {
        let mut units = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (unit, weight) in units.iter_mut().zip(weights) {
                *unit += input * weight;
            }
        }
        units
    }
}

/// The next number for each unit.
pub(super) fn read_row<const UNITS: usize>(source: &mut impl Iterator<Item = f32>) -> [f32; UNITS] {
    std::array::from_fn(|_| source.next().unwrap_or(0.0))
}

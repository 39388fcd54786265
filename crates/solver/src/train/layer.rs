//! One dense layer in floating point, with its gradients and the Adam optimiser.

use rand::Rng;

use crate::classic::net::WEIGHT_ONE;

/// How quickly Adam's running means follow the gradient, and its square.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.002;
/// The largest weight that fits a byte.
const MAX_BYTE_WEIGHT: f32 = 127.0 / WEIGHT_ONE;

/// How the net that plays will hold a layer's weights. Biases are never rounded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Precision {
    Byte,
    Float,
}

/// Adam's running means for one weight.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

impl Moments {
    fn add(&mut self, gradient: f32) {
        // The tiny terms keep the moments of a dead unit clear of slow subnormal numbers.
        self.mean += MEAN_RATE * (gradient + 1e-20 - self.mean);
        self.square += SQUARE_RATE * (gradient * gradient + 1e-12 - self.square);
    }
}

pub(super) struct Layer<const INPUTS: usize, const UNITS: usize> {
    /// One row for each input, then the biases.
    exact: Vec<[f32; UNITS]>,
    /// What the forward pass uses: `exact`, rounded as the net will round it.
    weights: Vec<[f32; UNITS]>,
    /// What the backward pass uses: `weights`, one row for each unit.
    transposed: Vec<[f32; INPUTS]>,
    gradient: Vec<[f32; UNITS]>,
    moments: Vec<[Moments; UNITS]>,
    precision: Precision,
}

impl<const INPUTS: usize, const UNITS: usize> Layer<INPUTS, UNITS> {
    /// Random weights, which give the units about `gain` times the spread of the inputs.
    pub(super) fn new(
        rng: &mut impl Rng,
        gain: f32,
        biases: [f32; UNITS],
        precision: Precision,
    ) -> Self {
        let limit = gain * (3.0 / INPUTS as f32).sqrt();
        let mut weight = || (rng.next_u32() as i32) as f32 / i32::MAX as f32 * limit;
        let mut exact: Vec<_> = (0..INPUTS).map(|_| std::array::from_fn(|_| weight())).collect();
        exact.push(biases);
        Self::with_weights(exact, precision)
    }

    /// Takes its weights from `source`, in the order of [`Layer::weights`].
    pub(super) fn read(source: &mut impl Iterator<Item = f32>, precision: Precision) -> Self {
        let row = |_| std::array::from_fn(|_| source.next().unwrap_or(0.0));
        Self::with_weights((0..=INPUTS).map(row).collect(), precision)
    }

    fn with_weights(exact: Vec<[f32; UNITS]>, precision: Precision) -> Self {
        let mut layer = Self {
            weights: exact.clone(),
            exact,
            transposed: vec![[0.0; INPUTS]; UNITS],
            gradient: vec![[0.0; UNITS]; INPUTS + 1],
            moments: vec![[Moments::default(); UNITS]; INPUTS + 1],
            precision,
        };
        // A step of no length fills in the rounded and the transposed weights.
        layer.step(0.0);
        layer
    }

    pub(super) fn weights(&self) -> impl Iterator<Item = f32> {
        self.weights.iter().flatten().copied()
    }

    /// The units before their activation.
    pub(super) fn forward(&self, inputs: &[f32; INPUTS]) -> [f32; UNITS] {
        let mut units = self.weights[INPUTS];
        for (&input, weights) in inputs.iter().zip(&self.weights) {
            add_scaled(&mut units, weights, input);
        }
        units
    }

    /// Adds one sample's gradient.
    pub(super) fn learn(&mut self, inputs: &[f32; INPUTS], errors: &[f32; UNITS]) {
        for (&input, gradient) in inputs.iter().zip(&mut self.gradient) {
            // Otherwise the compiler vectorises across the rows, which is several times slower.
            add_scaled(std::hint::black_box(gradient), errors, input);
        }
        add_scaled(&mut self.gradient[INPUTS], errors, 1.0);
    }

    /// Passes the units' errors back to the inputs.
    pub(super) fn backward(&self, errors: &[f32; UNITS]) -> [f32; INPUTS] {
        let mut inputs = [0.0; INPUTS];
        for (&error, weights) in errors.iter().zip(&self.transposed) {
            add_scaled(&mut inputs, weights, error);
        }
        inputs
    }

    /// Moves the weights against the gradient, and clears it.
    pub(super) fn step(&mut self, rate: f32) {
        for input in 0..=INPUTS {
            for unit in 0..UNITS {
                let moments = &mut self.moments[input][unit];
                moments.add(std::mem::take(&mut self.gradient[input][unit]));
                let exact = &mut self.exact[input][unit];
                *exact -= rate * moments.mean / moments.square.sqrt();
                let is_bias = input == INPUTS;
                let mut weight = *exact;
                if self.precision == Precision::Byte && !is_bias {
                    *exact = exact.clamp(-MAX_BYTE_WEIGHT, MAX_BYTE_WEIGHT);
                    weight = (*exact * WEIGHT_ONE).round_ties_even() / WEIGHT_ONE;
                }
                self.weights[input][unit] = weight;
                if !is_bias {
                    self.transposed[unit][input] = weight;
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    let mut result = *sums;
    for (sum, term) in result.iter_mut().zip(terms) {
        *sum = term.mul_add(scale, *sum);
    }
    *sums = result;
}

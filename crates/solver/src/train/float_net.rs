//! The net in floating point, where it can learn.

use std::array::from_fn;

use rand::Rng;

use super::self_play::Sample;
use crate::classic::features::{COLUMN_FEATURES, STAKES};
use crate::classic::net::{
    COLUMN_UNITS, COUNT_ONE, HEAD_INPUTS, HEAD_UNITS, POOL, UNIT_MAX, WEIGHT_ONE, WINDOW_INPUTS,
    WINDOW_UNITS,
};
use crate::simd::SIDE;

const MAX_COLUMNS: usize = 2 * SIDE;
/// An estimate that is too low counts as at most this share of the stakes too low. Capping high
/// ones too would let values inflate.
const MAX_SHORTFALL: f32 = 0.5;
/// Errors count as if at least this many points were at stake.
const MIN_STAKES: f32 = 2000.0;

pub(super) struct FloatNet {
    column: Layer<COLUMN_FEATURES, COLUMN_UNITS>,
    window: Layer<WINDOW_INPUTS, WINDOW_UNITS>,
    head: Layer<HEAD_INPUTS, HEAD_UNITS>,
    output: Layer<HEAD_UNITS, STAKES>,
}

/// What the column layers computed for one position.
struct Trace {
    width: usize,
    counts: [[f32; COLUMN_FEATURES]; MAX_COLUMNS],
    /// With an empty column on either side.
    columns: [[f32; COLUMN_UNITS]; MAX_COLUMNS + 2],
    windows: [[f32; WINDOW_UNITS]; MAX_COLUMNS],
}

impl Trace {
    fn window(&self, column: usize) -> [f32; WINDOW_INPUTS] {
        let mut window = [0.0; WINDOW_INPUTS];
        window.copy_from_slice(self.columns[column..column + 3].as_flattened());
        window
    }
}

impl FloatNet {
    pub(super) fn new(rng: &mut impl Rng) -> Self {
        Self {
            column: Layer::new(rng, 0.8, [0.2; COLUMN_UNITS], Precision::Byte),
            window: Layer::new(rng, 1.0, [0.2; WINDOW_UNITS], Precision::Byte),
            head: Layer::new(rng, 1.0, [0.2; HEAD_UNITS], Precision::Float),
            output: Layer::new(rng, 0.02, [0.0, 1.8, 0.2], Precision::Float),
        }
    }

    pub(super) fn read(mut weights: impl Iterator<Item = f32>) -> Self {
        Self {
            column: Layer::read(&mut weights, Precision::Byte),
            window: Layer::read(&mut weights, Precision::Byte),
            head: Layer::read(&mut weights, Precision::Float),
            output: Layer::read(&mut weights, Precision::Float),
        }
    }

    /// The weights, in the order that `Net::new` reads them.
    pub(super) fn weights(&self) -> Vec<f32> {
        let columns = self.column.weights().chain(self.window.weights());
        columns.chain(self.head.weights()).chain(self.output.weights()).collect()
    }

    pub(super) fn step(&mut self, rate: f32) {
        self.column.step(rate);
        self.window.step(rate);
        self.head.step(rate);
        self.output.step(rate);
    }

    /// Adds the gradient for one position. Guessing too low counts
    /// `optimism` times as much as guessing too high.
    pub(super) fn learn(&mut self, sample: &Sample, optimism: f32) {
        let trace = self.trace(sample);
        let pooled = pool(&trace, sample);
        let hidden = self.head.forward(&pooled).map(|unit| unit.max(0.0));
        let shares = self.output.forward(&hidden);
        let estimate: f32 =
            shares.iter().zip(sample.stakes).map(|(share, stake)| share * stake).sum();
        let error = estimate - sample.worth;
        // Relative to what is at stake, so that boards of few colours do not drown the rest.
        let stakes: f32 = sample.stakes.iter().sum();
        let relative_error = (error / stakes).max(-MAX_SHORTFALL);
        let weight = if error < 0.0 { optimism } else { 1.0 };
        let slope = weight * relative_error / stakes.max(MIN_STAKES);
        let errors = sample.stakes.map(|stake| slope * stake);
        self.output.learn(&hidden, &errors);
        let errors = gate(&self.output.backward(&errors), &hidden, f32::MAX);
        self.head.learn(&pooled, &errors);
        self.learn_columns(&trace, &self.head.backward(&errors));
    }

    fn trace(&self, sample: &Sample) -> Trace {
        let mut trace = Trace {
            width: sample.columns.len(),
            counts: [[0.0; COLUMN_FEATURES]; MAX_COLUMNS],
            columns: [[0.0; COLUMN_UNITS]; MAX_COLUMNS + 2],
            windows: [[0.0; WINDOW_UNITS]; MAX_COLUMNS],
        };
        for (column, (counts, bytes)) in trace.counts.iter_mut().zip(&sample.columns).enumerate() {
            *counts = bytes.map(|count| f32::from(count) / COUNT_ONE);
            trace.columns[column + 1] = saturate(self.column.forward(counts));
        }
        for column in 0..trace.width {
            trace.windows[column] = saturate(self.window.forward(&trace.window(column)));
        }
        trace
    }

    fn learn_columns(&mut self, trace: &Trace, pooled_errors: &[f32; HEAD_INPUTS]) {
        let mut column_errors = [from_fn(|unit| pooled_errors[unit] * POOL); MAX_COLUMNS + 2];
        let window_errors = from_fn(|unit| pooled_errors[COLUMN_UNITS + unit] * POOL);
        for column in 0..trace.width {
            let errors = gate(&window_errors, &trace.windows[column], UNIT_MAX);
            self.window.learn(&trace.window(column), &errors);
            let inputs = self.window.backward(&errors);
            for (offset, errors) in inputs.as_chunks().0.iter().enumerate() {
                add_scaled(&mut column_errors[column + offset], errors, 1.0);
            }
        }
        for column in 0..trace.width {
            let errors = gate(&column_errors[column + 1], &trace.columns[column + 1], UNIT_MAX);
            self.column.learn(&trace.counts[column], &errors);
        }
    }
}

/// The inputs of the head.
fn pool(trace: &Trace, sample: &Sample) -> [f32; HEAD_INPUTS] {
    let mut columns = [0.0; COLUMN_UNITS];
    let mut windows = [0.0; WINDOW_UNITS];
    for column in 0..trace.width {
        add_scaled(&mut columns, &trace.columns[column + 1], POOL);
        add_scaled(&mut windows, &trace.windows[column], POOL);
    }
    let mut pooled = [0.0; HEAD_INPUTS];
    pooled[..COLUMN_UNITS].copy_from_slice(&columns);
    pooled[COLUMN_UNITS..][..WINDOW_UNITS].copy_from_slice(&windows);
    pooled[COLUMN_UNITS + WINDOW_UNITS..].copy_from_slice(&sample.board);
    pooled
}

fn saturate<const N: usize>(units: [f32; N]) -> [f32; N] {
    from_fn(|unit| units[unit].clamp(0.0, UNIT_MAX))
}

/// No error passes through a unit that is stuck at either end of its range.
fn gate<const N: usize>(errors: &[f32; N], units: &[f32; N], max: f32) -> [f32; N] {
    from_fn(|unit| if (units[unit] > 0.0) & (units[unit] < max) { errors[unit] } else { 0.0 })
}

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

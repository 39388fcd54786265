//! The net in floating point, where it can learn.

use std::array::from_fn;

use rand::Rng;

use super::layer::{Layer, Precision, add_scaled};
use super::self_play::Sample;
use crate::classic::features::{COLUMN_FEATURES, STAKES};
use crate::classic::net::{
    COLUMN_UNITS, COUNT_ONE, HEAD_INPUTS, HEAD_UNITS, POOL, UNIT_MAX, WINDOW_INPUTS, WINDOW_UNITS,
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

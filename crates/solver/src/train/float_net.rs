//! The net in floating point, where it can learn.

use std::array::from_fn;

use rand::Rng;

use super::layer::{Layer, add_scaled};
use crate::classic::features::{COLUMN_FEATURES, Features, STAKES};
use crate::classic::net::{
    COLUMN_UNITS, COUNT_ONE, HEAD_INPUTS, HEAD_UNITS, POOL, UNIT_MAX, WINDOW_INPUTS, WINDOW_UNITS,
};
use crate::simd::{Lanes, Portable, SIDE};

pub(super) struct FloatNet {
    column: Layer<COLUMN_FEATURES, COLUMN_UNITS>,
    window: Layer<WINDOW_INPUTS, WINDOW_UNITS>,
    head: Layer<HEAD_INPUTS, HEAD_UNITS>,
    output: Layer<HEAD_UNITS, STAKES>,
}

/// What the column layers computed for one position.
struct Trace {
    width: usize,
    counts: [[f32; COLUMN_FEATURES]; SIDE],
    /// With an empty column on either side.
    columns: [[f32; COLUMN_UNITS]; SIDE + 2],
    windows: [[f32; WINDOW_UNITS]; SIDE],
}

impl Trace {
    fn window(&self, column: usize) -> [f32; WINDOW_INPUTS] {
        let mut window = [0.0; WINDOW_INPUTS];
        window.copy_from_slice(self.columns[column..column + 3].as_flattened());
        window
    }
}

impl FloatNet {
    pub(crate) fn new(rng: &mut impl Rng) -> Self {
        Self {
            column: Layer::new(rng, 0.8, [0.2; COLUMN_UNITS], true),
            window: Layer::new(rng, 1.0, [0.2; WINDOW_UNITS], true),
            head: Layer::new(rng, 1.0, [0.2; HEAD_UNITS], false),
            output: Layer::new(rng, 0.02, [0.0, 1.8, 0.2], false),
        }
    }

    /// The weights, in the order that `Net::new` reads them.
    pub(crate) fn weights(&self) -> Vec<f32> {
        let columns = self.column.weights().chain(self.window.weights());
        columns.chain(self.head.weights()).chain(self.output.weights()).collect()
    }

    pub(crate) fn step(&mut self, rate: f32) {
        self.column.step(rate);
        self.window.step(rate);
        self.head.step(rate);
        self.output.step(rate);
    }

    /// Adds the gradient for one position that is worth `target`. Guessing too low counts
    /// `optimism` times as much as guessing too high.
    pub(crate) fn learn(&mut self, features: &Features<Portable>, target: f32, optimism: f32) {
        let trace = self.trace(features);
        let pooled = pool(&trace, features);
        let hidden = self.head.forward(&pooled).map(|unit| unit.max(0.0));
        let shares = self.output.forward(&hidden);
        let error =
            (0..STAKES).map(|index| shares[index] * features.stakes[index]).sum::<f32>() - target;
        // Relative to what is at stake, so that boards of few colours do not drown the rest.
        let scale = features.stakes.iter().sum::<f32>();
        // Only estimates that are too low are capped. Capping high ones would let values inflate.
        let weight = if error < 0.0 { optimism } else { 1.0 };
        let slope = weight * (error / scale).max(-0.5) / scale.max(2000.0);
        let errors = features.stakes.map(|stake| slope * stake);
        self.output.learn(&hidden, &errors);
        let errors = gate(&self.output.backward(&errors), &hidden, f32::MAX);
        self.head.learn(&pooled, &errors);
        self.learn_columns(&trace, &self.head.backward(&errors));
    }

    fn trace(&self, features: &Features<Portable>) -> Trace {
        let mut trace = Trace {
            width: features.in_use.used().count_ones() as usize / 2,
            counts: [[0.0; COLUMN_FEATURES]; SIDE],
            columns: [[0.0; COLUMN_UNITS]; SIDE + 2],
            windows: [[0.0; WINDOW_UNITS]; SIDE],
        };
        let pairs = features.columns.map(Lanes::store);
        for (column, counts) in trace.counts.iter_mut().enumerate().take(trace.width) {
            let bytes: [_; COLUMN_FEATURES / 2] = from_fn(|pair| pairs[pair][column].to_le_bytes());
            *counts = from_fn(|index| f32::from(bytes.as_flattened()[index]) / COUNT_ONE);
            trace.columns[column + 1] = saturate(self.column.forward(counts));
        }
        for column in 0..trace.width {
            trace.windows[column] = saturate(self.window.forward(&trace.window(column)));
        }
        trace
    }

    fn learn_columns(&mut self, trace: &Trace, pooled_errors: &[f32; HEAD_INPUTS]) {
        let mut column_errors = [from_fn(|unit| pooled_errors[unit] * POOL); SIDE + 2];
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

fn pool(trace: &Trace, features: &Features<Portable>) -> [f32; HEAD_INPUTS] {
    let (mut columns, mut windows) = ([0.0; COLUMN_UNITS], [0.0; WINDOW_UNITS]);
    for column in 0..trace.width {
        add_scaled(&mut columns, &trace.columns[column + 1], POOL);
        add_scaled(&mut windows, &trace.windows[column], POOL);
    }
    let mut pooled = [0.0; HEAD_INPUTS];
    pooled[..COLUMN_UNITS].copy_from_slice(&columns);
    pooled[COLUMN_UNITS..][..WINDOW_UNITS].copy_from_slice(&windows);
    pooled[COLUMN_UNITS + WINDOW_UNITS..].copy_from_slice(&features.board);
    pooled
}

fn saturate<const N: usize>(units: [f32; N]) -> [f32; N] {
    from_fn(|unit| units[unit].clamp(0.0, UNIT_MAX))
}

/// No error passes through a unit that is stuck at either end of its range.
fn gate<const N: usize>(errors: &[f32; N], units: &[f32; N], max: f32) -> [f32; N] {
    from_fn(|unit| if (units[unit] > 0.0) & (units[unit] < max) { errors[unit] } else { 0.0 })
}

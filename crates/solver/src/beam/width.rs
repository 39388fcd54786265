//! Sets the width of the beam, layer by layer, so that it arrives on time and within its memory.

use std::ops::Range;

use super::Puzzle;
use crate::clock::Clock;

/// Wider than this, one layer alone could pass the memory limit.
const MAX_WIDTH: f64 = 150_000.0;
/// The limit on the width falls quickly while memory is short, and rises slowly afterwards.
const LIMIT_FALL: f64 = 0.5;
const LIMIT_RISE: f64 = 1.05;
/// The speed is measured over about one in this many parts of a pass.
const SPEED_WINDOWS: f64 = 8.0;
/// A wider beam reaches layers that the trial did not, so this share of the work is always assumed
/// to be left.
const UNSEEN_WORK: f64 = 0.02;
/// Added to a divisor that could be zero.
const TINY: f64 = 1e-6;

pub(crate) struct WidthControl {
    /// The width that the puzzle's relative widths are multiplied by.
    scale: f64,
    /// The largest scale that memory allows.
    limit: f64,
    /// `None` for a fixed width.
    schedule: Option<Schedule>,
}

impl WidthControl {
    pub(crate) fn fixed(width: usize) -> Self {
        Self { scale: width as f64, limit: MAX_WIDTH, schedule: None }
    }

    /// `effort` is the work in each layer, as a narrow run measured it during the time `trial`.
    pub(crate) fn timed(
        puzzle: &impl Puzzle,
        effort: &[f64],
        trial: Range<f64>,
        deadline: f64,
    ) -> Self {
        Self { schedule: Some(Schedule::new(puzzle, effort, trial, deadline)), ..Self::fixed(1) }
    }

    pub(super) fn width(&self, puzzle: &impl Puzzle, layer: usize) -> usize {
        (self.allowed_scale() * puzzle.relative_width(layer)).clamp(1.0, MAX_WIDTH) as usize
    }

    fn allowed_scale(&self) -> f64 {
        self.scale.min(self.limit)
    }

    /// Notes how many positions the layer had, which may be far fewer than the width.
    pub(super) fn record_filling(&mut self, puzzle: &impl Puzzle, layer: usize, positions: usize) {
        if let Some(schedule) = &mut self.schedule {
            schedule.filled_scale = positions as f64 / puzzle.relative_width(layer);
        }
    }

    pub(super) fn lower_limit(&mut self) {
        self.limit = (self.allowed_scale() * LIMIT_FALL).max(1.0);
    }

    pub(super) fn raise_limit(&mut self) {
        self.limit = (self.limit * LIMIT_RISE).min(MAX_WIDTH);
    }

    /// Sets the scale from `layer` on by the time that is left.
    pub(super) fn follow_clock(&mut self, layer: usize, clock: &mut Clock) {
        if clock.check().is_overdue() {
            self.scale = 0.0;
        } else if let Some(schedule) = &mut self.schedule {
            schedule.advance_to(layer, clock.now());
            self.scale = schedule.scale();
        }
    }
}

struct Schedule {
    /// The work from each layer to the end, at a scale of 1.
    work_from: Vec<f64>,
    deadline: f64,
    /// The layer that is next, and the time at which it was reached.
    layer: usize,
    reached: f64,
    /// The scale at which the last layer was really filled.
    filled_scale: f64,
    /// Recent work, and the time that it really took.
    recent_work: f64,
    recent_time: f64,
}

impl Schedule {
    fn new(puzzle: &impl Puzzle, effort: &[f64], trial: Range<f64>, deadline: f64) -> Self {
        let mut work_from = vec![0.0; puzzle.layers() + 1];
        for layer in (0..puzzle.layers()).rev() {
            let work = match puzzle.children(layer) {
                Some(children) => children * puzzle.cost().seconds_per_child,
                None => effort[layer],
            };
            work_from[layer] = work_from[layer + 1] + work * puzzle.relative_width(layer);
        }
        Self {
            work_from,
            deadline,
            layer: 0,
            reached: trial.end,
            filled_scale: 0.0,
            recent_work: effort.iter().sum::<f64>() + TINY,
            recent_time: trial.end - trial.start + TINY,
        }
    }

    /// Adds the layers just done to the measure of speed, in which older ones fade.
    fn advance_to(&mut self, layer: usize, now: f64) {
        let done = self.work_from[self.layer] - self.work_from[layer];
        let faded = (SPEED_WINDOWS * done / (self.work_from[0] + TINY)).min(0.5);
        self.recent_work = self.recent_work * (1.0 - faded) + done * self.filled_scale;
        self.recent_time = self.recent_time * (1.0 - faded) + now - self.reached;
        self.layer = layer;
        self.reached = now;
    }

    /// The scale that would use up the time, at the speed of the last few layers.
    fn scale(&self) -> f64 {
        let work_left = self.work_from[self.layer] + UNSEEN_WORK * self.work_from[0] + TINY;
        let time_left = (self.deadline - self.reached).max(0.0);
        time_left * self.recent_work / self.recent_time / work_left
    }
}

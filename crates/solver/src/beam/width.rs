//! Sets the width of the beam, layer by layer, so that it arrives on time.

use std::ops::Range;

use super::Puzzle;
use crate::clock::Clock;

/// Wider than this, one layer alone could pass the memory limit.
const MAX_WIDTH: f64 = 150_000.0;

pub(crate) struct WidthControl {
    /// The width that the puzzle's relative widths are multiplied by.
    scale: f64,
    /// The most that memory allows.
    limit: f64,
    schedule: Option<Schedule>,
}

struct Schedule {
    /// The work from each layer to the end, at a scale of 1.
    ahead: Vec<f64>,
    deadline: f64,
    /// The layer and the time of the last adjustment.
    last: (usize, f64),
    /// The scale at which that layer was really filled.
    filled: f64,
    /// Recent work, and the time that it really took.
    recent: (f64, f64),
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
        let mut ahead = vec![0.0; effort.len() + 1];
        for layer in (0..effort.len()).rev() {
            let known = puzzle.children(layer).map(|count| count * puzzle.cost().seconds_per_child);
            ahead[layer] =
                ahead[layer + 1] + known.unwrap_or(effort[layer]) * puzzle.relative_width(layer);
        }
        let recent = (effort.iter().sum::<f64>() + 1e-6, trial.end - trial.start + 1e-6);
        Self {
            schedule: Some(Schedule { ahead, deadline, last: (0, trial.end), filled: 0.0, recent }),
            ..Self::fixed(1)
        }
    }

    pub(super) fn width(&self, puzzle: &impl Puzzle, layer: usize) -> usize {
        (self.scale.min(self.limit) * puzzle.relative_width(layer)).clamp(1.0, MAX_WIDTH) as usize
    }

    /// Notes how many positions the layer had, which may be far fewer than the width.
    pub(super) fn fill(&mut self, puzzle: &impl Puzzle, layer: usize, positions: usize) {
        if let Some(schedule) = &mut self.schedule {
            schedule.filled = positions as f64 / puzzle.relative_width(layer);
        }
    }

    pub(super) fn adjust(&mut self, layer: usize, clock: &mut Clock, short_of_memory: bool) {
        let scale = self.scale.min(self.limit);
        self.limit =
            if short_of_memory { scale * 0.5 } else { (self.limit * 1.05).min(MAX_WIDTH) }.max(1.0);
        if clock.check().is_overdue() {
            self.scale = 0.0;
        } else if let Some(schedule) = &mut self.schedule {
            self.scale = schedule.scale(layer, clock.now());
        }
    }
}

impl Schedule {
    /// The scale that would use up the time, at the speed of the last few layers.
    fn scale(&mut self, layer: usize, now: f64) -> f64 {
        let (last_layer, then) = std::mem::replace(&mut self.last, (layer, now));
        let done = self.ahead[last_layer] - self.ahead[layer];
        let kept = 1.0 - (8.0 * done / (self.ahead[0] + 1e-6)).min(0.5);
        self.recent =
            (self.recent.0 * kept + done * self.filled, self.recent.1 * kept + now - then);
        // A wider beam reaches layers that the trial did not, so some work is always assumed to be left.
        let ahead = self.ahead[layer] + 0.02 * self.ahead[0] + 1e-6;
        (self.deadline - now).max(0.0) * self.recent.0 / self.recent.1 / ahead
    }
}

//! Regenerates the tuned weights, from seeded random boards alone.

mod classic;
mod float_net;
mod self_play;
mod stage;
mod swaps;

use std::sync::atomic::AtomicBool;

use model::Move;

use crate::beam::{Beam, Puzzle, WidthControl};
use crate::clock::{Budget, Clock};
pub use classic::{train_large, train_small, train_tall, train_wide};
pub use swaps::tune_swaps;

/// One pass of the beam, with no limit on its time or memory; `None` if it finds no line.
pub(super) fn best_line(puzzle: &impl Puzzle, width: usize) -> Option<Vec<Move>> {
    let stop = AtomicBool::new(false);
    let mut clock = Clock::start(Budget::Width(width), usize::MAX, &stop);
    let pass = Beam::new(puzzle, WidthControl::fixed(width)).run(&mut clock, None, &|_| {});
    pass.lines.into_iter().next()
}

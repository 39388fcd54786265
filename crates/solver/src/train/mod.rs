//! Regenerates the tuned weights, from seeded random boards alone.

mod classic;
mod layer;
mod lesson;
mod student;
mod swaps;

pub use classic::train_classic;
pub use swaps::tune_swaps;

//! Regenerates the tuned weights, from seeded random boards alone.

mod classic;
mod float_net;
mod layer;
mod self_play;
mod swaps;

pub use classic::train_classic;
pub use swaps::tune_swaps;

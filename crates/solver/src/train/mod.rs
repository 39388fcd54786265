//! Regenerates the tuned weights, from seeded random boards alone.

mod boards;
mod classic;
mod float_net;
mod layer;
mod line;
mod self_play;
mod stage;
mod starts;
mod swaps;

pub use classic::{train_large, train_small, train_tall, train_wide};
pub use swaps::tune_swaps;

//! Trains the `classic` nets by self-play on random boards. A run always gives the same weights.
//!
//! The net for small boards is trained from nothing. Copies of it become the nets for each phase
//! of large boards, and those become the nets for wide and for tall ones.
//!
//! The games are greedy, but the nets serve a beam, which finds the lucky lines. So they learn
//! what a position is worth when things go well, not what it is worth on average.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::boards;
use super::float_net::FloatNet;
use super::self_play::Lambda;
use super::stage::{Shapes, Stage};
use crate::classic::phases::{LARGE_LIMITS, Phases};

/// Optimism comes in slowly. On a net that is still noisy, it makes the estimates diverge.
const SMALL: [Stage; 5] = [
    Stage {
        games: 150_000,
        batch: 256,
        rate: 0.005,
        lambda: Lambda { too_high: 0.6, too_low: 0.95 },
        optimism: 1.0,
        restarts: 0,
    },
    Stage {
        games: 50_000,
        batch: 256,
        rate: 0.002,
        lambda: Lambda { too_high: 0.85, too_low: 0.85 },
        optimism: 8.0,
        restarts: 0,
    },
    Stage {
        games: 100_000,
        batch: 512,
        rate: 0.002,
        lambda: Lambda { too_high: 0.85, too_low: 0.85 },
        optimism: 30.0,
        restarts: 0,
    },
    Stage {
        games: 250_000,
        batch: 1024,
        rate: 0.0015,
        lambda: Lambda { too_high: 0.9, too_low: 0.9 },
        optimism: 90.0,
        restarts: 0,
    },
    Stage {
        games: 500_000,
        batch: 4096,
        rate: 0.0015,
        lambda: Lambda { too_high: 0.9, too_low: 0.9 },
        optimism: 90.0,
        restarts: 0,
    },
];
const LARGE: Stage = Stage {
    games: 200_000,
    batch: 1024,
    rate: 0.0012,
    lambda: Lambda { too_high: 0.9, too_low: 0.9 },
    optimism: 60.0,
    restarts: 0,
};
const WIDE: Stage = Stage {
    games: 32_000,
    batch: 2048,
    rate: 0.0008,
    lambda: Lambda { too_high: 0.9, too_low: 0.9 },
    optimism: 90.0,
    restarts: 16,
};
const TALL: Stage = Stage { games: 8_000, restarts: 24, ..WIDE };

/// Returns the bytes of `small.bin`. `report` gets the mean score of the latest games, now and
/// then.
pub fn train_small(mut report: impl FnMut(f32)) -> Vec<u8> {
    let mut rng = ChaCha8Rng::from_seed([0; 32]);
    let mut learners = vec![FloatNet::new(&mut rng)];
    for stage in &SMALL {
        stage.run(&mut learners, &[], boards::small, &mut rng, &mut report);
    }
    bytes(&learners)
}

/// Returns the bytes of `large.bin`, from those of `small.bin`.
pub fn train_large(small: &[u8], report: impl FnMut(f32)) -> Vec<u8> {
    refine(small, &LARGE, boards::large, report)
}

/// Returns the bytes of `wide.bin`, from those of `large.bin`.
pub fn train_wide(large: &[u8], report: impl FnMut(f32)) -> Vec<u8> {
    refine(large, &WIDE, boards::wide, report)
}

/// Returns the bytes of `tall.bin`, from those of `large.bin`.
pub fn train_tall(large: &[u8], report: impl FnMut(f32)) -> Vec<u8> {
    refine(large, &TALL, boards::tall, report)
}

/// `from` holds a net for each phase, or one for all.
fn refine(from: &[u8], stage: &Stage, shapes: Shapes, mut report: impl FnMut(f32)) -> Vec<u8> {
    let mut weights = from.as_chunks().0.iter().cycle().copied().map(f32::from_le_bytes);
    let mut learners = Phases::new(&LARGE_LIMITS, |_| FloatNet::read(&mut weights)).nets;
    let mut rng = ChaCha8Rng::from_seed([1; 32]);
    stage.run(&mut learners, &LARGE_LIMITS, shapes, &mut rng, &mut report);
    bytes(&learners)
}

fn bytes(learners: &[FloatNet]) -> Vec<u8> {
    learners.iter().flat_map(FloatNet::weights).flat_map(f32::to_le_bytes).collect()
}

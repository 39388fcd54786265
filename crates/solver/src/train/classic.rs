//! Trains the `classic` net by self-play on random boards. A run always gives the same weights.
//!
//! The games are greedy, but the net serves a beam, which finds the lucky lines. So the net learns
//! what a position is worth when things go well, not what it is worth on average.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::float_net::FloatNet;
use super::self_play::SelfPlay;
use crate::bitboard::{Bitboard, cell};
use crate::classic::features::Features;
use crate::classic::net::Net;
use crate::classic::position::Position;
use crate::simd::{Portable, dispatch};

/// The recent positions that batches are drawn from.
const MEMORY: usize = 20_000;

struct Stage {
    games: usize,
    batch: usize,
    /// The learning rate at the start, which then falls to almost nothing.
    rate: f32,
    lambda: [f32; 2],
    optimism: f32,
}

/// Optimism comes in slowly. On a net that is still noisy, it makes the estimates diverge.
const STAGES: [Stage; 5] = [
    Stage { games: 150_000, batch: 256, rate: 0.005, lambda: [0.6, 0.95], optimism: 1.0 },
    Stage { games: 50_000, batch: 256, rate: 0.002, lambda: [0.85, 0.85], optimism: 8.0 },
    Stage { games: 100_000, batch: 512, rate: 0.002, lambda: [0.85, 0.85], optimism: 30.0 },
    Stage { games: 250_000, batch: 1024, rate: 0.0015, lambda: [0.9, 0.9], optimism: 90.0 },
    Stage { games: 500_000, batch: 4096, rate: 0.0015, lambda: [0.9, 0.9], optimism: 90.0 },
];

/// Returns the bytes of `weights.bin`. `report` gets the number of each stage that is done.
pub fn train_classic(mut report: impl FnMut(usize)) -> Vec<u8> {
    let mut rng = ChaCha8Rng::from_seed([0; 32]);
    let mut learner = FloatNet::new(&mut rng);
    for (number, stage) in (1..).zip(&STAGES) {
        stage.run(&mut learner, &mut rng);
        report(number);
    }
    learner.weights().into_iter().flat_map(f32::to_le_bytes).collect()
}

impl Stage {
    fn run(&self, learner: &mut FloatNet, rng: &mut impl Rng) {
        let mut net = Net::new(learner.weights());
        let (mut memory, mut unlearned) = (Vec::new(), 0);
        for game in 0..self.games {
            for sample in dispatch(SelfPlay { net: &net, start: deal(rng), lambda: self.lambda }) {
                match memory.len() {
                    ..MEMORY => memory.push(sample),
                    _ => memory[below(rng, MEMORY)] = sample,
                }
                unlearned += 1;
            }
            while unlearned >= self.batch {
                unlearned -= self.batch;
                for _ in 0..self.batch {
                    let (position, worth) = &memory[below(rng, memory.len())];
                    if let Some(features) = Features::<Portable>::of(position) {
                        learner.learn(&features, *worth, self.optimism);
                    }
                }
                let progress = game as f32 / self.games as f32;
                learner.step(self.rate * (progress * 100.0).min(1.0) * (1.01 - progress));
                net = Net::new(learner.weights());
            }
        }
    }
}

fn below(rng: &mut impl Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// Mostly the standard setup, saving its most common colour.
fn deal(rng: &mut impl Rng) -> Position {
    let mut start = if below(rng, 12) == 0 {
        let (rows, columns, colors) = (6 + below(rng, 11), 6 + below(rng, 11), 2 + below(rng, 5));
        board(rng, rows, columns, colors)
    } else {
        board(rng, 15, 15, 5)
    };
    let saved = below(rng, 20);
    if start.counts.get(saved).is_some_and(|&count| count > 0) {
        start.saved = saved as u8;
    }
    start
}

fn board(rng: &mut impl Rng, rows: usize, columns: usize, colors: usize) -> Position {
    let mut board = Bitboard::default();
    for column in 0..columns {
        for height in 0..rows {
            board.set(cell(column, height), 1 + below(rng, colors) as u8);
        }
    }
    Position::new(board)
}

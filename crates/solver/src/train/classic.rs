//! Trains the `classic` nets by self-play on random boards. A run always gives the same weights.
//!
//! The net for small boards is trained from nothing. Copies of it become the nets for each phase
//! of large boards, and those become the nets for wide and for tall ones.
//!
//! The games are greedy, but the nets serve a beam, which finds the lucky lines. So they learn
//! what a position is worth when things go well, not what it is worth on average.

use model::Size;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::boards::{self, Shape, below, deal};
use super::float_net::FloatNet;
use super::self_play::{Sample, SelfPlay};
use super::starts;
use crate::classic::net::Net;
use crate::classic::phases::{LARGE_LIMITS, Phases};
use crate::simd::{SIDE, dispatch};

/// The recent positions that a net's batches are drawn from.
const MEMORY: usize = 20_000;

struct Stage {
    games: usize,
    batch: usize,
    /// The learning rate at the start, which then falls to almost nothing.
    rate: f32,
    lambda: [f32; 2],
    optimism: f32,
    /// The games that start on the line of a beam, for each one that starts on a new board.
    restarts: usize,
}

/// Optimism comes in slowly. On a net that is still noisy, it makes the estimates diverge.
const SMALL: [Stage; 5] = [
    Stage {
        games: 150_000,
        batch: 256,
        rate: 0.005,
        lambda: [0.6, 0.95],
        optimism: 1.0,
        restarts: 0,
    },
    Stage {
        games: 50_000,
        batch: 256,
        rate: 0.002,
        lambda: [0.85, 0.85],
        optimism: 8.0,
        restarts: 0,
    },
    Stage {
        games: 100_000,
        batch: 512,
        rate: 0.002,
        lambda: [0.85, 0.85],
        optimism: 30.0,
        restarts: 0,
    },
    Stage {
        games: 250_000,
        batch: 1024,
        rate: 0.0015,
        lambda: [0.9, 0.9],
        optimism: 90.0,
        restarts: 0,
    },
    Stage {
        games: 500_000,
        batch: 4096,
        rate: 0.0015,
        lambda: [0.9, 0.9],
        optimism: 90.0,
        restarts: 0,
    },
];
const LARGE: Stage = Stage {
    games: 200_000,
    batch: 1024,
    rate: 0.0012,
    lambda: [0.9, 0.9],
    optimism: 60.0,
    restarts: 0,
};
const WIDE: Stage = Stage {
    games: 32_000,
    batch: 2048,
    rate: 0.0008,
    lambda: [0.9, 0.9],
    optimism: 90.0,
    restarts: 16,
};
const TALL: Stage = Stage { games: 8_000, restarts: 24, ..WIDE };
/// The width of the beam that they start from.
const BEAM: usize = 12;

/// Returns the bytes of `small.bin`. `report` gets the mean score of the latest games, now and then.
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

type Shapes = fn(&mut dyn Rng) -> Shape;

/// `from` holds a net for each phase, or one for all.
fn refine(from: &[u8], stage: &Stage, shapes: Shapes, mut report: impl FnMut(f32)) -> Vec<u8> {
    let mut weights = from.as_chunks().0.iter().cycle().copied().map(f32::from_le_bytes);
    let mut learners = Phases::new(&LARGE_LIMITS, |_| FloatNet::read(&mut weights)).nets;
    stage.run(
        &mut learners,
        &LARGE_LIMITS,
        shapes,
        &mut ChaCha8Rng::from_seed([1; 32]),
        &mut report,
    );
    bytes(&learners)
}

fn bytes(learners: &[FloatNet]) -> Vec<u8> {
    learners.iter().flat_map(FloatNet::weights).flat_map(f32::to_le_bytes).collect()
}

/// The recent samples of one phase, and how many have come since its last batch.
#[derive(Default)]
struct Memory {
    samples: Vec<Sample>,
    unlearned: usize,
}

impl Memory {
    fn add(&mut self, sample: Sample, rng: &mut dyn Rng) {
        match self.samples.len() {
            ..MEMORY => self.samples.push(sample),
            _ => self.samples[below(rng, MEMORY)] = sample,
        }
        self.unlearned += 1;
    }
}

impl Stage {
    fn run(
        &self,
        learners: &mut [FloatNet],
        limits: &'static [usize],
        shapes: Shapes,
        rng: &mut dyn Rng,
        report: &mut dyn FnMut(f32),
    ) {
        let mut nets = Phases::new(limits, |phase| Net::new(learners[phase].weights()));
        let (mut memories, mut scores) = (Phases::new(limits, |_| Memory::default()).nets, 0.0);
        let games_per_report = self.games / 20;
        for game in 0..self.games {
            let (samples, score) = self.play(&nets, shapes(rng), rng);
            scores += score as f32;
            for sample in samples {
                memories[nets.phase(sample.pieces)].add(sample, rng);
            }
            let progress = game as f32 / self.games as f32;
            for ((memory, learner), net) in
                memories.iter_mut().zip(&mut *learners).zip(&mut nets.nets)
            {
                while memory.unlearned >= self.batch {
                    memory.unlearned -= self.batch;
                    for _ in 0..self.batch {
                        learner.learn(
                            &memory.samples[below(rng, memory.samples.len())],
                            self.optimism,
                        );
                    }
                    learner.step(self.rate * (progress * 100.0).min(1.0) * (1.01 - progress));
                    *net = Net::new(learner.weights());
                }
            }
            if (game + 1) % games_per_report == 0 {
                report(std::mem::take(&mut scores) / games_per_report as f32);
            }
        }
    }

    fn play(&self, nets: &Phases<Net>, shape: Shape, rng: &mut dyn Rng) -> (Vec<Sample>, i32) {
        match (shape.0 > SIDE, shape.1 > SIDE) {
            (false, false) => self.play_on::<1, 1>(nets, shape, rng),
            (false, true) => self.play_on::<2, 1>(nets, shape, rng),
            (true, _) => self.play_on::<2, 2>(nets, shape, rng),
        }
    }

    fn play_on<const W: usize, const H: usize>(
        &self,
        nets: &Phases<Net>,
        shape: Shape,
        rng: &mut dyn Rng,
    ) -> (Vec<Sample>, i32) {
        let (start, lambda) = (deal::<W, H>(rng, shape), self.lambda);
        let (mut samples, score) = dispatch(SelfPlay { nets, start, lambda });
        if let Some(size) = Size::new(shape.0, shape.1).ok().filter(|_| self.restarts > 0) {
            let line = starts::along_best_line(nets, start, size, BEAM);
            for _ in 0..if line.is_empty() { 0 } else { self.restarts } {
                // Late positions decide more, and their games are shorter.
                let start = line[below(rng, line.len()).max(below(rng, line.len()))];
                samples.extend(dispatch(SelfPlay { nets, start, lambda }).0);
            }
        }
        (samples, score)
    }
}

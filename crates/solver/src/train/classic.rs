//! Trains the `classic` nets by self-play on random boards. A run always gives the same weights.
//!
//! The net for small boards is trained from nothing. Copies of it become the nets for each phase
//! of large boards, and those become the nets for wide and for tall ones.
//!
//! The games are greedy, but the nets serve a beam, which finds the lucky lines. So they learn
//! what a position is worth when things go well, not what it is worth on average.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::float_net::FloatNet;
use super::self_play::Lambda;
use super::stage::{Shapes, Stage};
use crate::bitboard::{Bitboard, Place};
use crate::classic::net::{LARGE_LIMITS, Phases};
use crate::classic::position::Position;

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
        stage.run(&mut learners, &[], small, &mut rng, &mut report);
    }
    bytes(&learners)
}

/// Returns the bytes of `large.bin`, from those of `small.bin`.
pub fn train_large(small: &[u8], report: impl FnMut(f32)) -> Vec<u8> {
    refine(small, &LARGE, large, report)
}

/// Returns the bytes of `wide.bin`, from those of `large.bin`.
pub fn train_wide(large: &[u8], report: impl FnMut(f32)) -> Vec<u8> {
    refine(large, &WIDE, wide, report)
}

/// Returns the bytes of `tall.bin`, from those of `large.bin`.
pub fn train_tall(large: &[u8], report: impl FnMut(f32)) -> Vec<u8> {
    refine(large, &TALL, tall, report)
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

/// Each colour that is on a board is made the saved one in about one of this many deals.
const RANDOM_SAVED_ODDS: usize = 20;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub rows: usize,
    pub cols: usize,
    colors: usize,
}

impl Shape {
    fn draw(
        rng: &mut dyn Rng,
        rows: RangeInclusive<usize>,
        cols: RangeInclusive<usize>,
        colors: RangeInclusive<usize>,
    ) -> Self {
        Self { rows: within(rng, rows), cols: within(rng, cols), colors: within(rng, colors) }
    }
}

pub(super) fn below(rng: &mut dyn Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// A range of one number takes no draw.
fn within(rng: &mut dyn Rng, range: RangeInclusive<usize>) -> usize {
    let (least, most) = range.into_inner();
    if least == most { least } else { least + below(rng, most - least + 1) }
}

/// Mostly the standard setup.
pub(super) fn small(rng: &mut dyn Rng) -> Shape {
    match below(rng, 12) {
        0 => Shape::draw(rng, 6..=16, 6..=16, 2..=6),
        _ => Shape { rows: 15, cols: 15, colors: 5 },
    }
}

/// Mostly the sizes that people play, which are also the quicker ones.
pub(super) fn large(rng: &mut dyn Rng) -> Shape {
    let colors = match below(rng, 12) {
        0 => 3..=3,
        1..4 => 4..=4,
        4..11 => 5..=5,
        _ => 6..=6,
    };
    match below(rng, 50) {
        0 => Shape::draw(rng, 4..=32, 17..=32, 2..=6),
        1 => Shape::draw(rng, 17..=32, 4..=32, colors),
        2..12 => Shape::draw(rng, 17..=25, 14..=25, colors),
        _ => Shape::draw(rng, 9..=16, 17..=24, colors),
    }
}

/// Boards of up to 16 rows and more than 16 columns. Those with five colours are the hardest.
pub(super) fn wide(rng: &mut dyn Rng) -> Shape {
    match below(rng, 10) {
        0 => Shape::draw(rng, 5..=16, 17..=32, 3..=6),
        1 => Shape::draw(rng, 9..=16, 17..=24, 4..=4),
        _ => Shape::draw(rng, 9..=16, 17..=21, 5..=5),
    }
}

/// Boards of more than 16 rows.
pub(super) fn tall(rng: &mut dyn Rng) -> Shape {
    match below(rng, 10) {
        0 => Shape::draw(rng, 17..=32, 8..=32, 3..=6),
        1 => Shape::draw(rng, 17..=25, 15..=25, 4..=4),
        _ => Shape::draw(rng, 17..=25, 18..=25, 5..=5),
    }
}

/// A board that mostly saves its most common colour.
pub(super) fn deal<const W: usize, const H: usize>(
    rng: &mut dyn Rng,
    shape: Shape,
) -> Position<W, H> {
    let mut board = Bitboard::EMPTY;
    for column in 0..shape.cols {
        for height in 0..shape.rows {
            let code = 1 + below(rng, shape.colors) as u8;
            board.put(Bitboard::<W, H>::cell(Place { column, height }), code);
        }
    }
    let mut start = Position::new(board);
    let color = below(rng, RANDOM_SAVED_ODDS);
    if start.counts.get(color).is_some_and(|&count| count > 0) {
        start.saved = color as u8;
    }
    start
}

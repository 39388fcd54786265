//! Plays one board greedily with the nets, and works out what each position on the way was worth.

use std::cmp::Reverse;

use crate::classic::features::{BOARD_FEATURES, COLUMN_FEATURES, Features, STAKES};
use crate::classic::net::{Net, Phases};
use crate::classic::position::{Match, Position};
use crate::classic::ranking::estimate;
use crate::simd::{Kernel, Lanes, SIDE};

/// What the net sees of a position, and the points that were still to come.
pub(super) struct Sample {
    pub pieces: usize,
    pub columns: Vec<[u8; COLUMN_FEATURES]>,
    pub board: [f32; BOARD_FEATURES],
    pub stakes: [f32; STAKES],
    pub worth: f32,
}

impl Sample {
    #[inline(always)]
    fn of<L: Lanes, const W: usize, const H: usize>(
        position: &Position<W, H>,
        worth: f32,
    ) -> Option<Self> {
        let Features { columns: pairs, in_use, board, stakes } = Features::<L, W>::of(position)?;
        let mut columns = vec![[0; COLUMN_FEATURES]; in_use.count_used() as usize];
        // The net keeps each two counts for all columns; a sample keeps all counts for each column.
        for (tile, columns) in columns.chunks_mut(SIDE).enumerate() {
            for (index, pair) in pairs.iter().enumerate() {
                for (column, counts) in columns.iter_mut().zip(pair.0[tile].store()) {
                    column.as_chunks_mut().0[index] = counts.to_le_bytes();
                }
            }
        }
        Some(Self { pieces: position.pieces(), columns, board, stakes, worth })
    }
}

/// The share of an error in the estimate that is passed back to the position before.
#[derive(Clone, Copy)]
pub(super) struct Lambda {
    pub too_high: f32,
    pub too_low: f32,
}

pub(super) struct PlayedGame {
    pub samples: Vec<Sample>,
    pub score: i32,
}

pub(super) struct SelfPlay<'a, const W: usize, const H: usize> {
    pub nets: &'a Phases<Net>,
    pub start: Position<W, H>,
    pub lambda: Lambda,
}

/// A move, with what it scores and what the net expects after it.
struct Choice<const W: usize, const H: usize> {
    before: Position<W, H>,
    after: Position<W, H>,
    points: i32,
    estimate: i32,
}

impl<const W: usize, const H: usize> Kernel for SelfPlay<'_, W, H> {
    type Output = PlayedGame;

    #[inline(always)]
    fn run<L: Lanes>(self) -> PlayedGame {
        let mut position = self.start;
        let mut line = Vec::new();
        while let Some(choice) = self.choose::<L>(&position) {
            position = choice.after;
            line.push(choice);
        }
        // From the end backwards, each position is worth its move and the estimate after it,
        // corrected towards what the next position turned out to be worth.
        let mut worth = position.end_score() as f32;
        let mut samples = Vec::new();
        for choice in line.iter().rev() {
            let error = worth - choice.estimate as f32;
            let lambda = if error > 0.0 { self.lambda.too_low } else { self.lambda.too_high };
            worth = (choice.points + choice.estimate) as f32 + error * lambda;
            samples.extend(Sample::of::<L, W, H>(&choice.before, worth));
        }
        let points: i32 = line.iter().map(|choice| choice.points).sum();
        PlayedGame { samples, score: points + position.end_score() }
    }
}

impl<const W: usize, const H: usize> SelfPlay<'_, W, H> {
    /// The move that the nets like best; `None` if the game is over.
    #[inline(always)]
    fn choose<L: Lanes>(&self, position: &Position<W, H>) -> Option<Choice<W, H>> {
        let mut best = None;
        let mut best_merit = None;
        let mut matches = position.matches::<L>();
        while let Some(block) = matches.next_block() {
            let Match { points, after } = matches.play(block.cell);
            let net = self.nets.get(after.pieces());
            let estimate =
                estimate::<L, W, H>(net, &after, [1.0; STAKES]).unwrap_or(after.end_score());
            // A tie goes to the first cell.
            let merit = Some((points + estimate, Reverse(block.cell)));
            if merit > best_merit {
                best_merit = merit;
                best = Some(Choice { before: *position, after, points, estimate });
            }
        }
        best
    }
}

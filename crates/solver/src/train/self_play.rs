//! Plays one board greedily with the nets, and works out what each position on the way was worth.

use crate::classic::features::{BOARD_FEATURES, COLUMN_FEATURES, Features, STAKES};
use crate::classic::matches::Match;
use crate::classic::net::Net;
use crate::classic::phases::Phases;
use crate::classic::position::Position;
use crate::classic::value::estimate;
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

pub(super) struct SelfPlay<'a, const W: usize, const H: usize> {
    pub nets: &'a Phases<Net>,
    pub start: Position<W, H>,
    /// The share of an error in the estimate that is passed back to the position before:
    /// when the estimate was too high, and when it was too low.
    pub lambda: [f32; 2],
}

impl<const W: usize, const H: usize> Kernel for SelfPlay<'_, W, H> {
    /// With the score of the game.
    type Output = (Vec<Sample>, i32);

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let (mut position, mut line) = (self.start, Vec::new());
        while let Some((step, value)) = self.best::<L>(&position) {
            line.push((position, step.points, value));
            position = step.after;
        }
        let (mut result, mut samples) = (position.end_score() as f32, Vec::new());
        for (position, points, value) in line.iter().rev() {
            let error = result - *value as f32;
            result = (points + value) as f32 + error * self.lambda[usize::from(error > 0.0)];
            samples.extend(Sample::of::<L, W, H>(position, result));
        }
        (samples, position.end_score() + line.iter().map(|&(_, points, _)| points).sum::<i32>())
    }
}

impl<const W: usize, const H: usize> SelfPlay<'_, W, H> {
    #[inline(always)]
    fn best<L: Lanes>(&self, position: &Position<W, H>) -> Option<(Match<W, H>, i32)> {
        let (mut best, mut best_total) = (None, None);
        let mut matches = position.matches::<L>();
        while let Some(block) = matches.next_block() {
            let step = matches.play(block.cell);
            let net = self.nets.get(step.after.pieces());
            let value = estimate::<L, W, H>(net, &step.after, [1.0; STAKES])
                .unwrap_or(step.after.end_score());
            // A tie goes to the first cell.
            let total = (step.points + value, std::cmp::Reverse(block.cell));
            if Some(total) > best_total {
                (best_total, best) = (Some(total), Some((step, value)));
            }
        }
        best
    }
}

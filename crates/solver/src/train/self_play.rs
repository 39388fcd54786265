//! Plays one board greedily with the net, and works out what each position on the way was worth.

use crate::classic::net::Net;
use crate::classic::position::{Match, Position};
use crate::simd::{Kernel, Lanes};

pub(super) struct SelfPlay<'a> {
    pub net: &'a Net,
    pub start: Position,
    /// The share of an error in the estimate that is passed back to the position before:
    /// when the estimate was too high, and when it was too low.
    pub lambda: [f32; 2],
}

impl Kernel for SelfPlay<'_> {
    /// Positions, each with the points that were still to come.
    type Output = Vec<(Position, f32)>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let (mut position, mut line) = (self.start, Vec::new());
        while let Some((step, value)) = self.best::<L>(&position) {
            line.push((position, step.points, value));
            position = step.after;
        }
        let mut result = position.end_score() as f32;
        let back_up = |(position, points, value): (Position, i32, i32)| {
            let error = result - value as f32;
            result = (points + value) as f32 + error * self.lambda[usize::from(error > 0.0)];
            (position, result)
        };
        line.into_iter().rev().map(back_up).collect()
    }
}

impl SelfPlay<'_> {
    #[inline(always)]
    fn best<L: Lanes>(&self, position: &Position) -> Option<(Match, i32)> {
        let (mut best, mut best_total) = (None, i32::MIN);
        let mut matches = position.matches::<L>();
        while let Some(block) = matches.next_block() {
            let step = matches.play(block);
            let value = self.net.estimate::<L>(&step.after).unwrap_or(step.after.end_score());
            if step.points + value > best_total {
                (best_total, best) = (step.points + value, Some((step, value)));
            }
        }
        best
    }
}

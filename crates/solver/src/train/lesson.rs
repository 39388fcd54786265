//! Plays one board greedily with the net, and works out what each position on the way was worth.

use crate::classic::net::Net;
use crate::classic::position::{Match, Position};
use crate::lanes::{Kernel, Lanes};

pub(super) struct Lesson<'a> {
    pub net: &'a Net,
    pub start: Position,
    /// How much of a later surprise is passed back to the position before, from 0 to 1: for a
    /// disappointment, and for a gain.
    pub trust: [f32; 2],
}

impl Kernel for Lesson<'_> {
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
            let surprise = result - value as f32;
            result = (points + value) as f32 + surprise * self.trust[usize::from(surprise > 0.0)];
            (position, result)
        };
        line.into_iter().rev().map(back_up).collect()
    }
}

impl Lesson<'_> {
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

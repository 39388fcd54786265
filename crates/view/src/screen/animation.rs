//! A move that has been played, shown step by step. The game itself never waits for it.

use std::time::Duration;

use model::{Board, Effect, Outcome};

/// The board before a move, and what the move did to it.
#[derive(Clone, Debug)]
pub struct Animation {
    before: Board,
    outcome: Outcome,
}

impl Animation {
    /// The time between two frames.
    pub const FRAME: Duration = Duration::from_millis(20);

    /// Shows `outcome` happening to `before`.
    pub fn new(before: Board, outcome: Outcome) -> Self {
        Self { before, outcome }
    }

    /// How long it takes.
    pub fn length(&self) -> Duration {
        self.outcome.effects().iter().map(length).sum()
    }

    /// The effect under way, the board before it, and its progress from 0 to 1.
    pub(super) fn step(&self, mut elapsed: Duration) -> Option<(&Effect, Board, f32)> {
        let mut board = self.before.clone();
        for effect in self.outcome.effects() {
            match elapsed.checked_sub(length(effect)) {
                Some(rest) => elapsed = rest,
                None => return Some((effect, board, elapsed.div_duration_f32(length(effect)))),
            }
            board.apply(effect);
        }
        None
    }
}

fn length(effect: &Effect) -> Duration {
    Duration::from_millis(match effect {
        Effect::Swapped(..) | Effect::Matched { .. } => 120,
        Effect::Slid(_) => 160,
        // Longer, because the player did not choose these blocks and must see which they are.
        Effect::AutoMatched { .. } => 300,
        _ => 0,
    })
}

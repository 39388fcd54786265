//! What is known of the ways to go on from one position.

use model::{Clearing, Move, Plan};

#[derive(Clone, Debug)]
pub(crate) struct Outlook {
    /// The line with the highest score.
    pub plan: Plan,
    /// The part of that score which is the bonus for an empty board.
    pub bonus: i64,
    /// The highest score of any line, not counting that bonus.
    pub points: i64,
    /// Whether it is proved that no line scores more.
    pub is_proved: bool,
    pub clearing: Clearing,
}

impl Outlook {
    pub(super) fn score(&self) -> i64 {
        self.plan.score()
    }

    /// Adds what else is known of the same position.
    pub(super) fn merge(&mut self, other: &Self) {
        if other.score() > self.score() {
            self.plan = other.plan.clone();
            self.bonus = other.bonus;
        }
        self.points = self.points.max(other.points);
        self.is_proved |= other.is_proved;
        if self.clearing == Clearing::Unknown {
            self.clearing = other.clearing;
        }
    }

    /// What this tells of an earlier position, from which `moves` lead here. The lines hold there
    /// too, but the proofs do not.
    pub(super) fn preceded_by(&self, moves: &[Move]) -> Self {
        let clearing = match self.clearing {
            Clearing::Possible => Clearing::Possible,
            Clearing::Impossible | Clearing::Unknown => Clearing::Unknown,
        };
        let plan = Plan::new([moves, self.plan.moves()].concat(), self.score());
        Self { plan, is_proved: false, clearing, ..*self }
    }

    /// What the result of one search tells of the position after the first `moves` of its line.
    pub(super) fn further_on(&self, moves: usize) -> Self {
        Self { plan: Plan::new(self.plan.moves()[moves..].to_vec(), self.score()), ..*self }
    }
}

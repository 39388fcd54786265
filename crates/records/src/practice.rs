//! Trying the mistakes of a game again.

use model::Mistake;

/// One of the mistakes that are tried in a row.
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    /// Its better move stays hidden until the player has found it or asks for it.
    pub mistake: Mistake,
    /// Which of them it is, from 1.
    pub number: usize,
    /// How many they are.
    pub total: usize,
}

impl Exercise {
    /// Whether another follows.
    pub fn has_next(&self) -> bool {
        self.number < self.total
    }
}

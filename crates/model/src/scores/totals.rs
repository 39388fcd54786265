//! The sum of the scores on a set of boards.

/// What the boards of a set that are done add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetTotals {
    /// The boards in the set.
    pub boards: u64,
    /// How many of them are done.
    pub done: u64,
    /// How many of those were cleared.
    pub cleared: u64,
    /// The sum of their scores.
    pub score: i128,
}

impl SetTotals {
    /// The totals before the first of `boards`.
    pub fn new(boards: u64) -> Self {
        Self { boards, done: 0, cleared: 0, score: 0 }
    }

    /// Counts a board.
    pub fn add(&mut self, score: i64, pieces_left: usize) {
        self.done += 1;
        self.score += i128::from(score);
        if pieces_left == 0 {
            self.cleared += 1;
        }
    }

    /// The mean score of the boards that are done, or 0 if none is.
    pub fn mean(&self) -> f64 {
        self.score as f64 / self.done.max(1) as f64
    }

    /// Whether every board is done.
    pub fn is_complete(&self) -> bool {
        self.done >= self.boards
    }
}

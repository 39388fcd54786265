//! The scores on a set of boards, whether a bot or the solver has played them.

use std::time::Duration;

use model::notation::escape;
use view::fitting::TextWidth;
use view::messages::words::count;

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
    /// The sum of the squares of their scores.
    squares: i128,
}

impl SetTotals {
    /// The totals before the first of `boards`.
    pub fn new(boards: u64) -> Self {
        Self { boards, done: 0, cleared: 0, score: 0, squares: 0 }
    }

    /// Counts a board.
    pub fn add(&mut self, score: i64, pieces_left: usize) {
        self.done += 1;
        self.score += i128::from(score);
        self.squares += i128::from(score).pow(2);
        if pieces_left == 0 {
            self.cleared += 1;
        }
    }

    /// The mean score of the boards that are done, or 0 if none is.
    pub fn mean(&self) -> f64 {
        self.score as f64 / self.done.max(1) as f64
    }

    /// How far that mean is likely to be from the mean of all such boards. It takes two to tell.
    pub fn standard_error(&self) -> Option<f64> {
        if self.done < 2 {
            return None;
        }
        let boards = self.done as f64;
        // Rounding could take this below zero when all scores are equal.
        let deviations = (self.squares as f64 - boards * self.mean().powi(2)).max(0.0);
        let variance = deviations / (boards - 1.0);
        Some((variance / boards).sqrt())
    }

    /// Whether every board is done.
    pub fn is_complete(&self) -> bool {
        self.done >= self.boards
    }
}

const HEADS: [&str; 5] = ["board", "score", "left", "optimal", "seconds"];

/// A table whose columns are fixed before its rows are known.
#[derive(Debug)]
pub struct SetTable {
    name_width: usize,
}

/// How one board of a set went.
#[derive(Debug)]
pub struct SetRow<'a> {
    /// Its file or its seed.
    pub name: &'a str,
    /// The final score.
    pub score: i64,
    /// The pieces on the board at the end.
    pub pieces_left: usize,
    /// Whether no line is better.
    pub is_optimal: bool,
    /// How long it took.
    pub time: Duration,
}

impl SetTable {
    /// A table with room for `longest_name`.
    pub fn new(longest_name: &str) -> Self {
        Self { name_width: escape(longest_name).width().max(HEADS[0].width()) }
    }

    /// The line above the rows.
    pub fn heads(&self) -> String {
        self.line(HEADS)
    }

    /// The line of one board.
    pub fn row(&self, row: &SetRow) -> String {
        self.line([
            &escape(row.name),
            &row.score.to_string(),
            &row.pieces_left.to_string(),
            if row.is_optimal { "yes" } else { "no" },
            &format!("{:.2}", row.time.as_secs_f64()),
        ])
    }

    /// The line below the rows.
    pub fn total(totals: SetTotals) -> String {
        format!("Total: {}  ({})\n", sum_and_mean(totals), boards_done(totals))
    }

    fn line(&self, [name, score, left, optimal, seconds]: [&str; 5]) -> String {
        format!("{}  {score:>7}  {left:>4}  {optimal:7}  {seconds:>7}\n", self.padded(name))
    }

    /// `name`, as wide as its column.
    pub(crate) fn padded(&self, name: &str) -> String {
        format!("{name}{}", " ".repeat(self.name_width.saturating_sub(name.width())))
    }
}

pub(crate) fn sum_and_mean(totals: SetTotals) -> String {
    format!("{}  Mean: {:.1}", totals.score, totals.mean())
}

/// Such as `1 of 2 boards, 1 cleared`.
pub(crate) fn boards_done(totals: SetTotals) -> String {
    let boards = format!("{}, {} cleared", count(totals.boards, "board"), totals.cleared);
    if totals.is_complete() { boards } else { format!("{} of {boards}", totals.done) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standard_error(scores: &[i64]) -> Option<f64> {
        let mut totals = SetTotals::new(9);
        for &score in scores {
            totals.add(score, 0);
        }
        totals.standard_error()
    }

    #[test]
    fn the_standard_error_is_that_of_a_sample() {
        assert_eq!(standard_error(&[7]), None);
        assert_eq!(standard_error(&[-10, 30]), Some(20.0));
        assert_eq!(standard_error(&[1, 1, 1, 5]), Some(1.0));
        assert_eq!(standard_error(&[1003, 1003, 1003]), Some(0.0));
    }
}

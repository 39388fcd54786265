//! The results of solving a set of boards, printed row by row as they come.

use std::time::Duration;

use model::Plan;
use model::notation::escape;
use unicode_width::UnicodeWidthStr;

use crate::messages::words::count;

/// The width of the names, and the totals so far.
#[derive(Debug)]
pub struct SetTable {
    width: usize,
    rows: u64,
    total: i128,
    cleared: u64,
}

impl SetTable {
    /// A table with room for `longest_name`.
    pub fn new(longest_name: &str) -> Self {
        Self {
            width: escape(longest_name).width().max("board".len()),
            rows: 0,
            total: 0,
            cleared: 0,
        }
    }

    fn line(&self, [name, score, left, optimal, seconds]: [&str; 5]) -> String {
        let padding = " ".repeat(self.width.saturating_sub(name.width()));
        format!("{name}{padding}  {score:>7}  {left:>4}  {optimal:7}  {seconds:>7}\n")
    }

    /// The line above the rows.
    pub fn heads(&self) -> String {
        self.line(["board", "score", "left", "optimal", "seconds"])
    }

    /// Counts a board, and returns its line.
    pub fn row(
        &mut self,
        name: &str,
        plan: &Plan,
        pieces_left: usize,
        is_optimal: bool,
        time: Duration,
    ) -> String {
        self.rows += 1;
        self.total += i128::from(plan.score());
        self.cleared += u64::from(pieces_left == 0);
        let (optimal, seconds) =
            (if is_optimal { "yes" } else { "no" }, format!("{:.2}", time.as_secs_f64()));
        self.line([
            &escape(name),
            &plan.score().to_string(),
            &pieces_left.to_string(),
            optimal,
            &seconds,
        ])
    }

    /// The boards that have been counted.
    pub fn rows(&self) -> u64 {
        self.rows
    }

    /// The line below the rows, for a set of `boards`.
    pub fn total(&self, boards: u64) -> String {
        let part = if self.rows < boards { format!("{} of ", self.rows) } else { String::new() };
        let (total, mean) = (self.total, self.total as f64 / self.rows.max(1) as f64);
        format!(
            "Total: {total}  Mean: {mean:.1}  ({part}{}, {} cleared)\n",
            count(boards, "board"),
            self.cleared
        )
    }
}

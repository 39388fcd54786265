//! The cursor and the scrolling, which undo does not take back.

use model::{Position, Size};
use scene::{Shown, Target, Viewport};

use super::input::Input;

#[derive(Debug)]
pub(crate) struct Cursor {
    size: Size,
    /// Whether the whole board is in view, so that a step past one edge comes in at the other.
    wraps: bool,
    pub(crate) viewport: Viewport,
}

impl Cursor {
    pub(crate) fn new(size: Size) -> Self {
        let viewport = Viewport { follow: true, ..Viewport::default() };
        Self { size, wraps: false, viewport }
    }

    pub(crate) fn at(&self) -> Position {
        self.viewport.cursor
    }

    /// Goes to a cell and brings it into view. A cell off the board is ignored.
    pub(crate) fn jump(&mut self, at: Position) {
        if self.size.contains(at) {
            self.viewport.cursor = at;
            self.viewport.follow = true;
        }
    }

    /// Follows arrows, the pointer and the wheel, and tells whether the cursor changed its cell.
    pub(crate) fn steer(&mut self, input: Input) -> bool {
        let before = self.at();
        match input {
            Input::Move(rows, cols) => self.move_by(rows, cols),
            Input::Scroll(rows, cols) => {
                self.viewport.scroll = self.clamped(self.viewport.scroll, rows, cols);
                self.viewport.follow = false;
            }
            Input::Point(Target::Cell(at))
            | Input::Press(Some(Target::Cell(at)))
            | Input::RightPress(Some(Target::Cell(at)))
            | Input::Release(Some(Target::Cell(at))) => self.jump(at),
            _ => {}
        }
        self.at() != before
    }

    /// Learns how far the last frame scrolled, and how much of the board it showed.
    pub(crate) fn scrolled(&mut self, shown: Shown) {
        self.viewport.scroll = shown.first_cell.unwrap_or_default();
        self.wraps = shown.first_cell.is_none();
    }

    fn move_by(&mut self, rows: isize, cols: isize) {
        // Only an arrow goes round the edge. Home, End and the page keys stop there.
        let is_one_step = rows.abs() <= 1 && cols.abs() <= 1;
        let to = if self.wraps && is_one_step {
            self.wrapped(self.at(), rows, cols)
        } else {
            self.clamped(self.at(), rows, cols)
        };
        self.jump(to);
    }

    /// The cell so many rows and columns away, going round at the edges.
    fn wrapped(&self, from: Position, rows: isize, cols: isize) -> Position {
        let row = wrap(from.row, rows, self.size.rows());
        let col = wrap(from.col, cols, self.size.cols());
        Position::new(row, col)
    }

    /// The cell so many rows and columns away, stopping at the edges.
    fn clamped(&self, from: Position, rows: isize, cols: isize) -> Position {
        let row = step(from.row, rows, self.size.rows());
        let col = step(from.col, cols, self.size.cols());
        Position::new(row, col)
    }
}

/// Moves an index within a list of `count`, and stops at its ends.
pub(crate) fn step(index: usize, by: isize, count: usize) -> usize {
    let last = count.saturating_sub(1);
    index.saturating_add_signed(by).min(last)
}

/// Moves an index within a list of `count`, and goes round at its ends.
pub(crate) fn wrap(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}

/// The selected row of a list. Every list behaves the same.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Selection {
    pub(crate) row: usize,
}

impl Selection {
    /// Follows the arrows, the wheel and clicks in a list of `count` rows, and tells whether the
    /// player opened the row. One click selects a row, and a second opens it. Pointing selects
    /// nothing, because the way to the buttons leads over other rows.
    pub(crate) fn steer(&mut self, input: Input, count: usize) -> bool {
        match input {
            Input::Move(by, _) => self.row = step(self.row, by, count),
            Input::Scroll(by, _) => self.row = step(self.row, by.signum(), count),
            Input::Press(Some(Target::Item(row))) if row == self.row => return true,
            Input::Press(Some(Target::Item(row))) => self.row = row,
            _ => {}
        }
        false
    }
}

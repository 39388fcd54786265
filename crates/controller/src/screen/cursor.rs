//! The cursor and the scrolling, which undo does not take back.

use model::{Position, Size};
use view::screen::{Layout, Target, Viewport};

use super::input::Input;

#[derive(Debug)]
pub(super) struct Cursor {
    size: Size,
    /// Whether the whole board is in view, so that a step past one edge comes in at the other.
    wraps: bool,
    pub(super) viewport: Viewport,
}

impl Cursor {
    pub(super) fn new(size: Size) -> Self {
        Self { size, wraps: false, viewport: Viewport { follow: true, ..Viewport::default() } }
    }

    pub(super) fn at(&self) -> Position {
        self.viewport.cursor
    }

    /// Goes to a cell and brings it into view. A cell off the board is ignored.
    pub(super) fn jump(&mut self, at: Position) {
        if self.size.contains(at) {
            self.viewport = Viewport { cursor: at, follow: true, ..self.viewport };
        }
    }

    /// Follows arrows, the pointer and the wheel, and tells whether the cursor changed its cell.
    pub(super) fn steer(&mut self, input: Input) -> bool {
        let before = self.at();
        match input {
            Input::Move(rows @ -1..=1, cols @ -1..=1) if self.wraps => self.jump(Position::new(
                wrap(before.row, rows, self.size.rows()),
                wrap(before.col, cols, self.size.cols()),
            )),
            Input::Move(rows, cols) => self.jump(self.shifted(before, rows, cols)),
            Input::Scroll(rows, cols) => {
                self.viewport.scroll = self.shifted(self.viewport.scroll, rows, cols);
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

    pub(super) fn scrolled(&mut self, layout: &Layout) {
        self.viewport.scroll = layout.scroll().unwrap_or(self.viewport.scroll);
        self.wraps = layout.shows_whole_board();
    }

    fn shifted(&self, from: Position, rows: isize, cols: isize) -> Position {
        Position::new(
            step(from.row, rows, self.size.rows()),
            step(from.col, cols, self.size.cols()),
        )
    }
}

/// Moves an index within a list of `count`, and stops at its ends.
pub(super) fn step(index: usize, by: isize, count: usize) -> usize {
    index.saturating_add_signed(by).min(count.saturating_sub(1))
}

/// Moves an index within a list of `count`, and goes round at its ends.
pub(super) fn wrap(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}

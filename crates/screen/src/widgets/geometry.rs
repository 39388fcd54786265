//! Places and sizes on the screen, in columns and rows.

use ratatui::layout::Margin;

/// The room that a border takes on each side.
pub(crate) const BORDER: Margin = Margin::new(1, 1);

/// A place that may lie outside the window, as a piece does that is scrolled out of view.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// The size of one cell of a board, with the gap that follows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pitch {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Pitch {
    /// One character and a gap.
    pub(crate) const SMALLEST: Self = Self::new(2, 1);

    pub(crate) const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The middle of the cell whose top left is `corner`.
    pub(crate) fn middle(self, corner: Point) -> Point {
        Point {
            x: corner.x + i32::from(self.width - 1) / 2,
            y: corner.y + i32::from(self.height) / 2,
        }
    }
}

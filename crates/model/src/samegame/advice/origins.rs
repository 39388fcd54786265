//! Follows pieces through swaps and falls.

use crate::{Effect, Position, Size};

/// For each cell, the cell in which its content lay at the start.
pub(super) struct Origins {
    size: Size,
    /// Row by row, as indices into itself. They are narrow because a board may have a million cells.
    cells: Vec<u32>,
}

impl Origins {
    pub(super) fn new(size: Size) -> Self {
        Self { size, cells: (0..size.cells() as u32).collect() }
    }

    pub(super) fn of(&self, at: Position) -> Position {
        let origin = self.cells[self.index(at)] as usize;
        Position::new(origin / self.size.cols(), origin % self.size.cols())
    }

    /// Moves the cells as [`Board::apply`](crate::Board::apply) does.
    pub(super) fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Swapped(a, b) => self.swap(*a, *b),
            Effect::Slid(slides) => {
                for (from, to) in slides.iter().flat_map(|slide| slide.pieces().rev()) {
                    self.swap(from, to);
                }
            }
            Effect::Matched { .. } | Effect::AutoMatched { .. } | Effect::Ended { .. } => {}
        }
    }

    fn swap(&mut self, a: Position, b: Position) {
        let a = self.index(a);
        let b = self.index(b);
        self.cells.swap(a, b);
    }

    fn index(&self, at: Position) -> usize {
        at.row * self.size.cols() + at.col
    }
}

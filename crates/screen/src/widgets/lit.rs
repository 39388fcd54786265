//! The cells that are lit: those that a move would remove, or join into blocks.

use model::Position;

use super::grid::Grid;

/// It holds only the cells in view, so that a huge board costs no more than a small one.
pub(crate) struct Lit {
    grid: Grid,
    /// In the order of [`Grid::cells`].
    is_lit: Vec<bool>,
}

impl Lit {
    pub(crate) fn none(grid: Grid) -> Self {
        Self { grid, is_lit: vec![false; grid.rows * grid.cols] }
    }

    pub(crate) fn add(&mut self, cells: &[Position]) {
        for &at in cells {
            if let Some(index) = self.grid.index(at) {
                self.is_lit[index] = true;
            }
        }
    }

    pub(crate) fn contains(&self, at: Position) -> bool {
        self.grid.index(at).is_some_and(|index| self.is_lit[index])
    }
}

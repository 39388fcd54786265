//! The preview: which cells a move would touch.

use model::{Board, Effect, Move, Position, Preview};

use super::grid::Grid;
use crate::screen::{Aim, Pieces};

/// What singles out one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Cursor,
    /// The first cell of a swap.
    Source,
    Hint,
}

impl Mark {
    /// What stands left and right of the glyph, and what stands after it on the smallest tile.
    pub(crate) fn sides(self) -> [char; 3] {
        match self {
            Self::Cursor => ['[', ']', '<'],
            Self::Source => ['<', '>', '#'],
            Self::Hint => ['!'; 3],
        }
    }

    /// The marks of a scene. Of two on one cell, the first shows.
    pub(crate) fn all(scene: &Pieces) -> Vec<(Position, Self)> {
        let cursor = Some(scene.viewport.cursor).filter(|_| !matches!(scene.aim, Aim::Nothing));
        let mut marks = Vec::from_iter(cursor.map(|at| (at, Self::Cursor)));
        if let Aim::SwapTo(from, _) = *scene.aim {
            marks.push((from, Self::Source));
        }
        match scene.hint {
            Some(Move::Match(at)) => marks.push((at, Self::Hint)),
            Some(Move::Swap(a, b)) => marks.extend([(a, Self::Hint), (b, Self::Hint)]),
            _ => {}
        }
        marks
    }
}

/// The cells in view that are lit: those that a move would remove, or join into blocks.
pub(crate) struct Lit {
    grid: Grid,
    cells: Vec<bool>,
}

impl Lit {
    pub(crate) fn none(grid: Grid) -> Self {
        Self { grid, cells: vec![false; grid.rows * grid.cols] }
    }

    /// The light of a scene, and its board, on which a swap is shown as if it were made.
    pub(crate) fn preview(grid: Grid, scene: &Pieces) -> (Self, Board) {
        let (mut lit, mut board) = (Self::none(grid), scene.game.board());
        if let Aim::Match(Ok(preview)) | Aim::SwapTo(_, Ok(preview)) = scene.aim {
            lit.add_effects(preview, &mut board);
        }
        (lit, board)
    }

    fn add_effects(&mut self, preview: &Preview, board: &mut Board) {
        let mut has_removed = false;
        for effect in preview.outcome().effects() {
            match effect {
                Effect::Matched { cells, .. } | Effect::AutoMatched { cells, .. } => {
                    self.add(cells);
                    has_removed = true;
                }
                // From here on, positions refer to a board that is not the one shown.
                _ if has_removed => return,
                _ => board.apply(effect),
            }
        }
        self.add(preview.formed());
    }

    pub(crate) fn add(&mut self, cells: &[Position]) {
        for index in cells.iter().filter_map(|&at| self.grid.index(at)) {
            self.cells[index] = true;
        }
    }

    pub(crate) fn contains(&self, at: Position) -> bool {
        self.grid.index(at).is_some_and(|index| self.cells[index])
    }
}

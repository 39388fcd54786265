//! The preview: which cells a move would touch, and how.

use model::{Board, Effect, Move, Position, Preview};

use super::grid::Grid;
use crate::screen::{Aim, Pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// In the block that would be removed.
    Block,
    /// In a block that would go by itself.
    Automatic,
    /// The first cell of a swap.
    Source,
    /// A cell that the source may be swapped with.
    Target,
    /// In a block that the swap would make.
    Formed,
    Hint,
}

impl Mark {
    /// What stands left and right of the glyph, and what stands after it on the smallest tile.
    pub(crate) fn sides(self) -> [char; 3] {
        match self {
            Self::Block => ['(', ')', '*'],
            Self::Automatic => ['~'; 3],
            Self::Source => ['<', '>', '#'],
            Self::Target => ['-'; 3],
            Self::Formed => ['+'; 3],
            Self::Hint => ['!'; 3],
        }
    }

    pub(crate) fn is_lit(self) -> bool {
        matches!(self, Self::Block | Self::Automatic | Self::Formed)
    }
}

/// The marks of the cells in view.
pub(crate) struct Marks {
    grid: Grid,
    marks: Vec<Option<Mark>>,
}

impl Marks {
    pub(crate) fn none(grid: Grid) -> Self {
        Self { grid, marks: vec![None; grid.rows * grid.cols] }
    }

    /// The marks of a scene, and its board, on which a swap is shown as if it were made.
    pub(crate) fn preview(grid: Grid, scene: &Pieces) -> (Self, Board) {
        let (mut marks, mut board) = (Self::none(grid), scene.game.board());
        if let Aim::SwapTo(from, _) = *scene.aim {
            marks.set(
                grid.cells().filter(|&to| scene.game.check(Move::Swap(from, to)).is_ok()),
                Mark::Target,
            );
            marks.set([from], Mark::Source);
        }
        if let Aim::Match(Ok(preview)) | Aim::SwapTo(_, Ok(preview)) = scene.aim {
            marks.mark_effects(preview, &mut board);
        }
        match scene.hint {
            Some(Move::Match(at)) => marks.set([at], Mark::Hint),
            Some(Move::Swap(a, b)) => marks.set([a, b], Mark::Hint),
            _ => {}
        }
        (marks, board)
    }

    fn mark_effects(&mut self, preview: &Preview, board: &mut Board) {
        let mut has_removed = false;
        for effect in preview.outcome().effects() {
            match effect {
                Effect::Matched { cells, .. } => self.set(cells.iter().copied(), Mark::Block),
                Effect::AutoMatched { cells, .. } => {
                    self.set(cells.iter().copied(), Mark::Automatic)
                }
                // From here on, positions refer to a board that is not the one shown.
                _ if has_removed => return,
                _ => board.apply(effect),
            }
            has_removed |= matches!(effect, Effect::Matched { .. } | Effect::AutoMatched { .. });
        }
        self.set(preview.formed().iter().copied(), Mark::Formed);
    }

    pub(crate) fn set(&mut self, cells: impl IntoIterator<Item = Position>, mark: Mark) {
        for index in cells.into_iter().filter_map(|at| self.grid.index(at)) {
            self.marks[index] = Some(mark);
        }
    }

    pub(crate) fn get(&self, at: Position) -> Option<Mark> {
        self.marks[self.grid.index(at)?]
    }
}

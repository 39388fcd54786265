//! A SameGame board at rest, with the preview of a move.

use model::{Board, Effect, Position, Preview};
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::geometry::BORDER;
use super::grid::Grid;
use super::lit::Lit;
use super::marks::Marks;
use super::outline;
use super::tile::{Joins, Tile};

/// A board as it is to be drawn.
pub(crate) struct BoardPicture {
    grid: Grid,
    board: Board,
    pub(crate) lit: Lit,
    pub(crate) marks: Marks,
}

impl BoardPicture {
    /// The pieces alone, with no light and no marks.
    pub(crate) fn new(grid: Grid, board: Board) -> Self {
        Self { grid, board, lit: Lit::none(grid), marks: Marks::default() }
    }

    /// Shows a swap as if it were made, and lights what the move would remove or join into blocks.
    pub(crate) fn show_preview(&mut self, preview: &Preview) {
        let mut has_removed = false;
        for effect in preview.outcome().effects() {
            match effect {
                Effect::Matched { cells, .. } | Effect::AutoMatched { cells, .. } => {
                    self.lit.add(cells);
                    has_removed = true;
                }
                // From here on, positions refer to a board that is not the one shown.
                _ if has_removed => return,
                _ => self.board.apply(effect),
            }
        }
        self.lit.add(preview.formed());
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        for at in self.grid.cells() {
            self.tile(at).draw(canvas, self.grid.corner(at), self.grid.pitch);
        }
    }

    /// Also draws a line around the lit pieces. Nothing is drawn outside `area`.
    pub(crate) fn draw_with_outline(&self, canvas: &mut Canvas, area: Rect) {
        canvas.clip = self.grid.area().intersection(area);
        self.draw(canvas);
        // The outline of a block at the edge lies just outside the cells.
        canvas.clip = self.grid.area().outer(BORDER).intersection(area);
        outline::draw(canvas, self.grid, &self.lit);
    }

    fn tile(&self, at: Position) -> Tile {
        let piece = self.board.get(at);
        let is_alike = |row, col| self.board.get(Position::new(row, col)) == piece;
        // Above the top row, this wraps around to a row that no board has.
        let row_above = at.row.wrapping_sub(1);
        let joins = Joins {
            up: is_alike(row_above, at.col),
            right: is_alike(at.row, at.col + 1),
            up_right: is_alike(row_above, at.col + 1),
        };
        Tile { piece, is_lit: self.lit.contains(at), mark: self.marks.get(at), joins }
    }
}

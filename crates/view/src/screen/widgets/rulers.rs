//! The row and column numbers around a board, and the arrows that scroll it.

use model::Position;
use ratatui::layout::Rect;

use super::canvas::{Canvas, DIM, REVERSED, width};
use super::grid::Grid;
use crate::screen::Target;

/// Draws the numbers and the arrows, and makes the cells clickable.
pub(crate) fn draw(canvas: &mut Canvas, grid: Grid, cursor: Option<Position>) {
    let (area, (left, top), (cell_width, cell_height)) = (grid.area(), grid.margins(), grid.pitch);
    let style = |is_cursor| if is_cursor { REVERSED } else { DIM };
    for (shown, row) in (0..).zip(grid.first.row..grid.first.row + grid.rows) {
        let (number, y) = ((row + 1).to_string(), area.y + shown * cell_height + cell_height / 2);
        let x = grid.frame.x + left - 1 - width(&number);
        canvas.text(x, y, &number, style(cursor.is_some_and(|at| at.row == row)));
    }
    for (shown, col) in (0..).zip(grid.first.col..grid.first.col + grid.cols) {
        let (number, x) = ((col + 1).to_string(), area.x + shown * cell_width);
        let style = style(cursor.is_some_and(|at| at.col == col));
        if top == 1 {
            canvas.centered(
                Rect::new(x, area.y - 1, cell_width - 1 + cell_width % 2, 1),
                &number,
                style,
            );
        } else {
            for (y, digit) in (area.y - width(&number)..).zip(number.chars()) {
                canvas.put(x, y, digit, style);
            }
        }
    }
    draw_arrows(canvas, grid);
    canvas.layout.grid = Some(grid);
}

fn draw_arrows(canvas: &mut Canvas, grid: Grid) {
    let (area, Grid { first, rows, cols, size, .. }) = (grid.area(), grid);
    let (down, across) = (rows.div_ceil(2) as isize, cols.div_ceil(2) as isize);
    let (right, bottom) = (area.right(), area.bottom());
    for (has_more, (x, y), (unicode, ascii), (rows, cols)) in [
        (first.row > 0, (right + 1, area.y), ('↑', '^'), (-down, 0)),
        (first.row + rows < size.rows(), (right + 1, bottom - 1), ('↓', 'v'), (down, 0)),
        (first.col > 0, (area.x + 1, bottom), ('←', '<'), (0, -across)),
        (first.col + cols < size.cols(), (right - 2, bottom), ('→', '>'), (0, across)),
    ] {
        if has_more {
            canvas.put(x, y, canvas.choose(unicode, ascii), REVERSED);
            canvas.clickable(Rect::new(x - 1, y, 3, 1), Target::Scroll(rows, cols));
        }
    }
}

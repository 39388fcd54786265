//! The row and column numbers around a board, and the arrows that scroll it.

use model::Position;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, DIM, REVERSED, width};
use super::grid::Grid;
use crate::Target;

/// Draws the numbers and the arrows, and makes the cells clickable.
pub(crate) fn draw(canvas: &mut Canvas, grid: Grid, cursor: Option<Position>) {
    draw_row_numbers(canvas, grid, cursor.map(|at| at.row));
    draw_column_numbers(canvas, grid, cursor.map(|at| at.col));
    draw_arrows(canvas, grid);
    canvas.layout.grid = Some(grid);
}

/// The numbers of the cursor's row and column stand out.
fn number_style(index: usize, cursor: Option<usize>) -> Style {
    if cursor == Some(index) { REVERSED } else { DIM }
}

fn draw_row_numbers(canvas: &mut Canvas, grid: Grid, cursor_row: Option<usize>) {
    let area = grid.area();
    let cell_height = grid.pitch.height;
    for (rows_down, row) in (0..).zip(grid.rows_in_view()) {
        let number = (row + 1).to_string();
        let x = area.x - 1 - width(&number);
        let y = area.y + rows_down * cell_height + cell_height / 2;
        canvas.text(x, y, &number, number_style(row, cursor_row));
    }
}

fn draw_column_numbers(canvas: &mut Canvas, grid: Grid, cursor_col: Option<usize>) {
    let area = grid.area();
    let cell_width = grid.pitch.width;
    // An odd width has a middle column, and that is where a piece has its shape.
    let odd_width = if cell_width % 2 == 1 { cell_width } else { cell_width - 1 };
    for (cols_across, col) in (0..).zip(grid.cols_in_view()) {
        let number = (col + 1).to_string();
        let x = area.x + cols_across * cell_width;
        let style = number_style(col, cursor_col);
        if grid.top_margin() == 1 {
            canvas.centered(Rect::new(x, area.y - 1, odd_width, 1), &number, style);
        } else {
            let top = area.y - width(&number);
            for (y, digit) in (top..).zip(number.chars()) {
                canvas.put(x, y, digit, style);
            }
        }
    }
}

/// An arrow towards each side that has more of the board. A click on it scrolls by half the view.
fn draw_arrows(canvas: &mut Canvas, grid: Grid) {
    let area = grid.area();
    let half_down = grid.rows.div_ceil(2) as isize;
    let half_across = grid.cols.div_ceil(2) as isize;
    let beside = area.right() + 1;
    let below = area.bottom();
    if grid.first.row > 0 {
        let up = canvas.choose('↑', '^');
        draw_arrow(canvas, beside, area.y, up, Target::Scroll(-half_down, 0));
    }
    if grid.rows_in_view().end < grid.size.rows() {
        let down = canvas.choose('↓', 'v');
        draw_arrow(canvas, beside, below - 1, down, Target::Scroll(half_down, 0));
    }
    if grid.first.col > 0 {
        let left = canvas.choose('←', '<');
        draw_arrow(canvas, area.x + 1, below, left, Target::Scroll(0, -half_across));
    }
    if grid.cols_in_view().end < grid.size.cols() {
        let right = canvas.choose('→', '>');
        draw_arrow(canvas, area.right() - 2, below, right, Target::Scroll(0, half_across));
    }
}

fn draw_arrow(canvas: &mut Canvas, x: u16, y: u16, arrow: char, target: Target) {
    canvas.put(x, y, arrow, REVERSED);
    // One character is hard to hit, so a click just left or right of it counts too.
    canvas.clickable(Rect::new(x - 1, y, 3, 1), target);
}

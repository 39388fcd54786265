//! The line around the lit pieces, which makes them one shape on a dark and on a light theme.

use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, PLAIN};
use super::grid::Grid;
use super::marks::Lit;

/// The line is reversed background, because many fonts leave gaps between their block characters.
const SOLID: Style = Style::new().reversed();

pub(crate) fn draw(canvas: &mut Canvas, grid: Grid, lit: &Lit) {
    if !canvas.has_light() {
        return;
    }
    for at in grid.cells().filter(|&at| lit.contains(at)) {
        let edges = at.neighbors().map(|neighbor| !lit.contains(neighbor));
        if grid.pitch.1 > 1 {
            draw_in_gaps(canvas, grid, grid.place(at), edges);
        } else {
            draw_on_tile(canvas, grid, grid.place(at), edges);
        }
    }
}

/// A large tile has a gap of one column, or half a row, on each side that it does not join.
fn draw_in_gaps(
    canvas: &mut Canvas,
    grid: Grid,
    (x, y): (i32, i32),
    [top, bottom, left, right]: [bool; 4],
) {
    let (last, below) = (x + i32::from(grid.pitch.0) - 1, y + i32::from(grid.pitch.1));
    for (_, row) in [(top, y), (bottom, below)].into_iter().filter(|&(is_edge, _)| is_edge) {
        (x - 1..=last).for_each(|column| fill_upper_half(canvas, column, row));
    }
    for (_, column) in [(left, x - 1), (right, last)].into_iter().filter(|&(is_edge, _)| is_edge) {
        (y..below).for_each(|row| canvas.put(column, row, ' ', SOLID));
        fill_upper_half(canvas, column, below);
    }
}

fn fill_upper_half(canvas: &mut Canvas, x: i32, y: i32) {
    let Some(cell) = canvas.cell(x, y).filter(|cell| !cell.modifier.contains(Modifier::REVERSED))
    else {
        return;
    };
    let lower = if cell.symbol() == "▄" { cell.fg } else { cell.bg };
    canvas.put(x, y, '▄', SOLID.bg(lower));
}

/// A tile of one row has no gaps, so the line goes on it, wherever no shape or mark is.
fn draw_on_tile(
    canvas: &mut Canvas,
    grid: Grid,
    (x, y): (i32, i32),
    [_, bottom, left, right]: [bool; 4],
) {
    let last = x + i32::from(grid.pitch.0) - 1;
    for column in x..=last {
        let Some(cell) = canvas.cell(column, y) else { continue };
        match cell.symbol() {
            " " if left && column == x => cell.set_char('▏'),
            " " if right && column == last => cell.set_char('▕'),
            _ => cell,
        }
        .set_style(if bottom { PLAIN.underlined() } else { PLAIN });
    }
}

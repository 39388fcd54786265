//! The line around the lit pieces, which makes them one shape on a dark and on a light theme.

use model::Position;
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, PLAIN};
use super::geometry::{Pitch, Point};
use super::grid::Grid;
use super::lit::Lit;

/// The line is reversed background, because many fonts leave gaps between their block characters.
const SOLID: Style = Style::new().reversed();

/// The sides of a lit piece on which its neighbour is not lit.
#[derive(Clone, Copy)]
struct Edges {
    top: bool,
    bottom: bool,
    left: bool,
    right: bool,
}

impl Edges {
    fn of(at: Position, lit: &Lit) -> Self {
        let [above, below, left, right] = at.neighbors();
        Self {
            top: !lit.contains(above),
            bottom: !lit.contains(below),
            left: !lit.contains(left),
            right: !lit.contains(right),
        }
    }
}

pub(crate) fn draw(canvas: &mut Canvas, grid: Grid, lit: &Lit) {
    if !canvas.has_light() {
        return;
    }
    for at in grid.cells().filter(|&at| lit.contains(at)) {
        let edges = Edges::of(at, lit);
        if grid.pitch.height > 1 {
            draw_in_gaps(canvas, grid.corner(at), grid.pitch, edges);
        } else {
            draw_on_tile(canvas, grid.corner(at), grid.pitch, edges);
        }
    }
}

/// A large tile has a gap of one column, or half a row, on each side that it does not join. The
/// gaps above it and to its right are its own, and the other two are those of its neighbours.
fn draw_in_gaps(canvas: &mut Canvas, corner: Point, pitch: Pitch, edges: Edges) {
    let left = corner.x - 1;
    let right = corner.x + i32::from(pitch.width) - 1;
    let top = corner.y;
    let bottom = corner.y + i32::from(pitch.height);
    if edges.top {
        draw_horizontal(canvas, top, left, right);
    }
    if edges.bottom {
        draw_horizontal(canvas, bottom, left, right);
    }
    if edges.left {
        draw_vertical(canvas, left, top, bottom);
    }
    if edges.right {
        draw_vertical(canvas, right, top, bottom);
    }
}

fn draw_horizontal(canvas: &mut Canvas, y: i32, left: i32, right: i32) {
    for x in left..=right {
        fill_upper_half(canvas, x, y);
    }
}

fn draw_vertical(canvas: &mut Canvas, x: i32, top: i32, bottom: i32) {
    for y in top..bottom {
        canvas.put(x, y, ' ', SOLID);
    }
    fill_upper_half(canvas, x, bottom);
}

/// The lower half of the cell keeps its colour.
fn fill_upper_half(canvas: &mut Canvas, x: i32, y: i32) {
    let Some(cell) = canvas.cell(x, y) else { return };
    // A reversed cell is a mark, or already a part of the line.
    if cell.modifier.contains(Modifier::REVERSED) {
        return;
    }
    let lower_color = if cell.symbol() == "▄" { cell.fg } else { cell.bg };
    // Reversed, the background is the colour of the half block.
    canvas.put(x, y, '▄', SOLID.bg(lower_color));
}

/// A tile of one row has no gaps, so the line goes on it, wherever no shape or mark is.
fn draw_on_tile(canvas: &mut Canvas, corner: Point, pitch: Pitch, edges: Edges) {
    let first = corner.x;
    let last = corner.x + i32::from(pitch.width) - 1;
    for x in first..=last {
        let Some(cell) = canvas.cell(x, corner.y) else { continue };
        if cell.symbol() == " " {
            if edges.left && x == first {
                cell.set_char('▏');
            } else if edges.right && x == last {
                cell.set_char('▕');
            }
        }
        if edges.bottom {
            cell.set_style(PLAIN.underlined());
        }
    }
}

//! The figures that go with a board: beside it, or above it in a narrow window.

use model::{Piece, Size};
use ratatui::layout::Rect;

use super::canvas::{BOLD, Canvas, PLAIN, REVERSED, width};
use super::grid::{Grid, Pitch};
use super::tile::{Tile, swatch};
use crate::fitting::{self, wrap};
use crate::screen::{Facts, Viewport};

pub(crate) const WIDTH: u16 = 22;
const GAP: u16 = 3;
/// The narrowest window that has room for the panel beside the board.
pub(super) const BESIDE_FROM: u16 = 58;

pub(crate) enum Line {
    Figure(String, String),
    Pieces(Piece, usize),
    /// A tile, and what it means.
    Legend(Tile, &'static str),
    Banner(String),
    Text(String),
    Blank,
}

pub(crate) fn figure(name: impl Into<String>, value: impl ToString) -> Line {
    Line::Figure(name.into(), value.to_string())
}

/// The best score, or in a replay how far it has come.
pub(crate) fn best(facts: Facts) -> Line {
    match facts.progress {
        Some((shown, all)) => figure("Move", format!("{shown} of {all}")),
        None => figure("Best", facts.best.map_or("-".into(), |best| best.to_string())),
    }
}

pub(crate) fn seed(facts: Facts) -> impl Iterator<Item = Line> {
    facts.seed.into_iter().flat_map(|seed| [Line::Blank, figure("Seed", seed)])
}

/// Draws the panel, and places the board in the room that is left.
pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    lines: &[Line],
    board: (Size, &[Pitch], Viewport),
) -> Grid {
    let (size, pitches, viewport) = board;
    if area.width < BESIDE_FROM {
        let rows = (area.height / 4).clamp(2, 4);
        draw_above(canvas, Rect { height: rows, ..area }, lines);
        return Grid::fit(
            Rect { y: area.y + rows, height: area.height - rows, ..area },
            size,
            pitches,
            viewport,
        );
    }
    let grid = Grid::fit(Rect { width: area.width - WIDTH - GAP, ..area }, size, pitches, viewport);
    // High enough for the end of a game, so that it does not jump then.
    let y = (grid.area().y + grid.pitch.1 / 2).min(area.bottom().saturating_sub(19)).max(area.y);
    draw_beside(
        canvas,
        Rect::new(grid.frame.right() + GAP - 1, y, WIDTH, 1),
        lines,
        grid.pitch.0.min(3),
    );
    grid
}

fn draw_beside(canvas: &mut Canvas, mut row: Rect, lines: &[Line], tile_width: u16) {
    let right_aligned = |canvas: &mut Canvas, row: Rect, value: &str| {
        canvas.text(row.right().saturating_sub(width(value)), row.y, value, BOLD)
    };
    for line in lines {
        match line {
            Line::Figure(name, value) => {
                canvas.text(row.x, row.y, name, PLAIN);
                row.y += u16::from(width(name) + width(value) >= row.width);
                right_aligned(canvas, row, value);
            }
            Line::Pieces(piece, count) => {
                let x = swatch(canvas, row.x, row.y, *piece);
                canvas.text(x + 1, row.y, piece.name(), PLAIN);
                right_aligned(canvas, row, &count.to_string());
            }
            Line::Legend(tile, meaning) => {
                tile.draw(canvas, (row.x.into(), row.y.into()), (tile_width, 1));
                canvas.text(row.x + 4, row.y, meaning, PLAIN);
            }
            Line::Banner(text) => {
                for text in wrap(text, row.width.into()) {
                    canvas.text(
                        row.x,
                        row.y,
                        &fitting::centered(&text, row.width.into()),
                        REVERSED,
                    );
                    row.y += 1;
                }
                continue;
            }
            Line::Text(text) => {
                for text in wrap(text, row.width.into()) {
                    canvas.text(row.x, row.y, &text, PLAIN);
                    row.y += 1;
                }
                continue;
            }
            Line::Blank => {}
        }
        row.y += 1;
    }
}

fn draw_above(canvas: &mut Canvas, area: Rect, lines: &[Line]) {
    let (mut x, mut y) = (area.x, area.y);
    for line in lines {
        let (piece, text, style) = match line {
            Line::Figure(name, value) => (None, format!("{name} {value}"), PLAIN),
            Line::Pieces(piece, count) => (Some(*piece), count.to_string(), PLAIN),
            Line::Banner(text) => (None, text.to_string(), REVERSED),
            Line::Text(_) | Line::Legend(..) | Line::Blank => continue,
        };
        if x > area.x && x + width(&text) + piece.map_or(0, |_| 3) > area.right() {
            (x, y) = (area.x, y + 1);
        }
        if y < area.bottom() {
            x = piece.map_or(x, |piece| swatch(canvas, x, y, piece));
            x = canvas.text(x, y, &text, style) + 2;
        }
    }
}

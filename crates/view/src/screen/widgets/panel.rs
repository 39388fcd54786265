//! The figures that go with a board: beside it, or above it in a narrow window.

use model::Piece;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{BOLD, Canvas, PLAIN, REVERSED, width};
use super::geometry::{Pitch, Point};
use super::grid::{BoardToFit, Grid};
use super::tile::{SWATCH_WIDTH, Tile, swatch};
use crate::fitting::{centered, wrap};
use crate::screen::{Facts, ReplayProgress};

/// The width of the panel beside a board.
pub(crate) const WIDTH: u16 = 22;
/// The space between the board and the panel, and that after the panel.
const LEFT_GAP: u16 = 2;
const RIGHT_GAP: u16 = 1;
/// The rows that the panel needs at the end of a game. It always has them, so it does not jump then.
const FINAL_HEIGHT: u16 = 19;
/// The narrowest window that has room for the panel beside the board.
const MIN_WIDTH_FOR_BESIDE: u16 = 58;

/// The rows of the panel above a board, which gets a quarter of the page.
const MIN_ROWS_ABOVE: u16 = 2;
const MAX_ROWS_ABOVE: u16 = 4;
/// The space between two of its figures.
const FIGURE_GAP: u16 = 2;

pub(crate) enum Line {
    Figure {
        name: String,
        value: String,
    },
    /// How many pieces of one colour are left.
    Pieces {
        piece: Piece,
        count: usize,
    },
    Legend {
        tile: Tile,
        meaning: &'static str,
    },
    /// A heading that stands out.
    Banner(String),
    Text(String),
    Blank,
}

pub(crate) fn figure(name: impl Into<String>, value: impl ToString) -> Line {
    Line::Figure { name: name.into(), value: value.to_string() }
}

/// The best score, or in a replay how far it has come.
pub(crate) fn best_or_progress(facts: Facts) -> Line {
    if let Some(ReplayProgress { shown, total }) = facts.progress {
        return figure("Move", format!("{shown} of {total}"));
    }
    match facts.best {
        Some(best) => figure("Best", best),
        None => figure("Best", "-"),
    }
}

/// The seed below an empty line, if the deal has one.
pub(crate) fn seed(facts: Facts) -> Vec<Line> {
    match facts.seed {
        Some(seed) => vec![Line::Blank, figure("Seed", seed)],
        None => Vec::new(),
    }
}

/// Whether a page of this size has its panel beside the board, and not above it.
pub(super) fn is_beside(area: Rect) -> bool {
    area.width >= MIN_WIDTH_FOR_BESIDE
}

/// Draws the panel, and places the board in the room that is left.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, lines: &[Line], board: BoardToFit) -> Grid {
    if !is_beside(area) {
        let rows = (area.height / 4).clamp(MIN_ROWS_ABOVE, MAX_ROWS_ABOVE);
        draw_above(canvas, Rect { height: rows, ..area }, lines);
        let below = Rect { y: area.y + rows, height: area.height - rows, ..area };
        return Grid::fit(below, board);
    }
    let room = Rect { width: area.width - LEFT_GAP - WIDTH - RIGHT_GAP, ..area };
    let grid = Grid::fit(room, board);
    let middle_of_top_row = grid.area().y + grid.pitch.height / 2;
    let lowest_start = area.bottom().saturating_sub(FINAL_HEIGHT);
    let y = middle_of_top_row.min(lowest_start).max(area.y);
    let first_row = Rect::new(grid.frame.right() + LEFT_GAP, y, WIDTH, 1);
    // The legend shows the signs that the board has, and its smallest tiles have other ones.
    let legend_pitch = Pitch::new(grid.pitch.width.min(SWATCH_WIDTH), 1);
    draw_beside(canvas, first_row, lines, legend_pitch);
    grid
}

/// The lines below each other, from `row` down.
fn draw_beside(canvas: &mut Canvas, mut row: Rect, lines: &[Line], legend_pitch: Pitch) {
    let after_swatch = row.x + SWATCH_WIDTH + 1;
    for line in lines {
        match line {
            Line::Figure { name, value } => {
                canvas.text(row.x, row.y, name, PLAIN);
                // A value that would touch its name goes below it.
                if width(name) + width(value) >= row.width {
                    row.y += 1;
                }
                draw_value(canvas, row, value);
                row.y += 1;
            }
            Line::Pieces { piece, count } => {
                swatch(canvas, row.x, row.y, *piece);
                canvas.text(after_swatch, row.y, piece.name(), PLAIN);
                draw_value(canvas, row, &count.to_string());
                row.y += 1;
            }
            Line::Legend { tile, meaning } => {
                let corner = Point { x: row.x.into(), y: row.y.into() };
                tile.draw(canvas, corner, legend_pitch);
                canvas.text(after_swatch, row.y, meaning, PLAIN);
                row.y += 1;
            }
            Line::Banner(text) => {
                for text in wrap(text, row.width.into()) {
                    canvas.text(row.x, row.y, &centered(&text, row.width.into()), REVERSED);
                    row.y += 1;
                }
            }
            Line::Text(text) => {
                for text in wrap(text, row.width.into()) {
                    canvas.text(row.x, row.y, &text, PLAIN);
                    row.y += 1;
                }
            }
            Line::Blank => row.y += 1,
        }
    }
}

/// A value at the right end of its row.
fn draw_value(canvas: &mut Canvas, row: Rect, value: &str) {
    canvas.text(row.right().saturating_sub(width(value)), row.y, value, BOLD);
}

/// The short form of a line, for the panel above a board.
struct ShortLine {
    swatch: Option<Piece>,
    text: String,
    style: Style,
}

impl ShortLine {
    /// `None` for a line that there is no room for.
    fn of(line: &Line) -> Option<Self> {
        match line {
            Line::Figure { name, value } => {
                Some(Self { swatch: None, text: format!("{name} {value}"), style: PLAIN })
            }
            Line::Pieces { piece, count } => {
                Some(Self { swatch: Some(*piece), text: count.to_string(), style: PLAIN })
            }
            Line::Banner(text) => Some(Self { swatch: None, text: text.clone(), style: REVERSED }),
            Line::Text(_) | Line::Legend { .. } | Line::Blank => None,
        }
    }

    fn width(&self) -> u16 {
        let swatch_width = if self.swatch.is_some() { SWATCH_WIDTH } else { 0 };
        swatch_width + width(&self.text)
    }
}

/// The lines after each other, as words are in a paragraph, for as long as there is room.
fn draw_above(canvas: &mut Canvas, area: Rect, lines: &[Line]) {
    let mut x = area.x;
    let mut y = area.y;
    for line in lines.iter().filter_map(ShortLine::of) {
        if x > area.x && x + line.width() > area.right() {
            x = area.x;
            y += 1;
        }
        if y >= area.bottom() {
            return;
        }
        if let Some(piece) = line.swatch {
            x = swatch(canvas, x, y, piece);
        }
        x = canvas.text(x, y, &line.text, line.style) + FIGURE_GAP;
    }
}

//! One table of high scores.

use model::scores::{ScoreTable, TABLE_ROWS};
use ratatui::layout::{Constraint, Rect};

use crate::messages::setup::describe;
use crate::screen::widgets::canvas::{BOLD, Canvas};
use crate::screen::widgets::table::{HEAD_ROWS, Table};
use crate::text::scores::{cells, columns};

/// The heading, and an empty line below it.
const HEADING_ROWS: u16 = 2;
/// Every table gets the room of a full one, so that its heading stays in place.
const HEIGHT: u16 = HEADING_ROWS + HEAD_ROWS + TABLE_ROWS as u16;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scores: Option<&ScoreTable>, selected: usize) {
    let Some(scores) = scores else { return };
    let area = area.centered_vertically(Constraint::Length(HEIGHT));
    canvas.centered(area, &describe(scores.setup), BOLD);
    let below = Rect { y: area.y + HEADING_ROWS, height: area.height - HEADING_ROWS, ..area };
    let table = Table {
        columns: columns(scores),
        row_count: scores.rows.len(),
        cells: &|index| cells(scores, index),
        selected,
    };
    table.draw(canvas, below);
}

//! One table of high scores.

use ratatui::layout::{Constraint, Rect};
use records::record::TimeZone;
use records::scores::{ScoreTable, TABLE_ROWS};

use crate::messages::setup::describe;
use crate::reports::scores::{cells, columns};
use crate::widgets::canvas::{BOLD, Canvas};
use crate::widgets::table::{HEAD_ROWS, Table};

/// The heading, and an empty line below it.
const HEADING_ROWS: u16 = 2;
/// Every table gets the room of a full one, so that its heading stays in place.
const HEIGHT: u16 = HEADING_ROWS + HEAD_ROWS + TABLE_ROWS as u16;

pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    scores: Option<&ScoreTable>,
    selected: usize,
    zone: &TimeZone,
) {
    let Some(scores) = scores else { return };
    let area = area.centered_vertically(Constraint::Length(HEIGHT));
    canvas.centered(area, &describe(scores.setup), BOLD);
    let below = Rect { y: area.y + HEADING_ROWS, height: area.height - HEADING_ROWS, ..area };
    let row_count = scores.rows.len();
    let cells = &|index| cells(scores, index, zone);
    Table { columns: columns(scores), row_count, cells, selected }.draw(canvas, below);
}

//! One table of high scores.

use model::scores::{ScoreTable, TABLE_ROWS};
use ratatui::layout::{Constraint, Rect};

use crate::messages::setup::describe;
use crate::screen::widgets::canvas::{BOLD, Canvas};
use crate::screen::widgets::table::Table;
use crate::text::scores::cells;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scores: Option<&ScoreTable>, selected: usize) {
    let Some(scores) = scores else { return };
    // The heading, an empty line, the column heads and the rows.
    let area = area.centered_vertically(Constraint::Length(3 + TABLE_ROWS as u16));
    canvas.centered(area, &describe(scores.setup), BOLD);
    let below = Rect { y: area.y + 2, height: area.height - 2, ..area };
    let rows = cells(scores);
    let (heads, cells) =
        (rows[0].each_ref().map(String::as_str), &|index: usize| rows[index + 1].clone());
    Table { heads, numbers: &[0, 1], rows: scores.rows.len(), cells, selected }.draw(canvas, below);
}

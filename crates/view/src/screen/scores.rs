//! One table of high scores.

use ratatui::layout::Rect;

use super::Target;
use super::canvas::{BOLD, Canvas, DIM, PLAIN, REVERSED, width};
use crate::report::{self, ScoreTable};

/// The heading, an empty line, the column heads and ten rows.
const HEIGHT: u16 = 13;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, table: Option<&ScoreTable>, selected: usize) {
    canvas.clip = area;
    let top = area.y + area.height.saturating_sub(HEIGHT) / 2;
    let Some(table) = table else { return };
    canvas.centered(Rect { y: top, ..area }, &report::setup(table.setup), BOLD);
    let lines = table.lines();
    let line_width = width(&lines[0]) + 2;
    let mut row = Rect::new(area.width.saturating_sub(line_width) / 2, top + 2, line_width, 1);
    canvas.text(row.x + 1, row.y, &lines[0], DIM);
    let hidden = (selected + 4).saturating_sub(area.height.into());
    for (index, line) in lines[1..].iter().enumerate().skip(hidden) {
        row.y += 1;
        canvas.text(
            row.x,
            row.y,
            &format!(" {line} "),
            if index == selected { REVERSED } else { PLAIN },
        );
        canvas.clickable(row, Target::Item(index));
    }
}

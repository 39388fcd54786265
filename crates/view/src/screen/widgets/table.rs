//! A table with a selected row.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::canvas::{Canvas, DIM, PLAIN, REVERSED, width};
use crate::screen::Target;

const GAP: u16 = 2;

/// Draws the column heads, which are `cells[0]`, and as many rows as fit around the selected one.
/// The columns in `numbers` are aligned to the right.
pub(crate) fn draw<const N: usize>(
    canvas: &mut Canvas,
    area: Rect,
    cells: &[[String; N]],
    numbers: &[usize],
    selected: usize,
) {
    let widths: [u16; N] = std::array::from_fn(|column| {
        cells.iter().map(|row| width(&row[column])).max().unwrap_or(0)
    });
    let area = area.centered_horizontally(Constraint::Length(widths.iter().map(|w| w + GAP).sum()));
    let room = usize::from(area.height.saturating_sub(1));
    let hidden = (selected + 1).saturating_sub(room);
    let row = |cells: &[String; N]| {
        Row::new(cells.iter().enumerate().map(|(column, text)| {
            let line = Line::raw(text.clone());
            if numbers.contains(&column) { line.right_aligned() } else { line }
        }))
    };
    let in_view = || cells[1..].iter().enumerate().skip(hidden).take(room);
    let style = |index| if index == selected { REVERSED } else { PLAIN };
    let rows = in_view().map(|(index, cells)| row(cells).style(style(index)));
    let table = Table::new(rows, widths).header(row(&cells[0]).style(DIM)).column_spacing(GAP);
    canvas.render(table, area);
    for (y, (index, _)) in (area.y + 1..).zip(in_view()) {
        canvas.clickable(Rect { y, height: 1, ..area }, Target::Item(index));
    }
}

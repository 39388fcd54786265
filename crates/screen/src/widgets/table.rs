//! A table with a selected row. It turns a page at a time, so that rows stay under the pointer.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use scene::Target;
use scene::reports::table::{Align, Column};
use view::fitting::shorten;

use super::canvas::{Canvas, DIM, PLAIN, REVERSED, width};

/// The space between two columns.
const GAP: u16 = 2;
/// The line with the heads of the columns.
pub(crate) const HEAD_ROWS: u16 = 1;

pub(crate) struct Table<'a, const N: usize> {
    pub(crate) columns: [Column; N],
    pub(crate) row_count: usize,
    /// The cells of a row. It is asked only for those in view.
    pub(crate) cells: &'a dyn Fn(usize) -> [String; N],
    pub(crate) selected: usize,
}

impl<const N: usize> Table<'_, N> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let page_length = usize::from(area.height.saturating_sub(HEAD_ROWS)).max(1);
        let first = self.selected / page_length * page_length;
        let end = self.row_count.min(first + page_length);
        let page: Vec<_> = (first..end).map(self.cells).collect();
        let widths = self.widths(&page, area.width);
        let area = area.centered_horizontally(Constraint::Length(total_width(&widths)));

        let heads = self.columns.map(|column| column.head.into());
        self.draw_row(canvas, Rect { height: 1, ..area }, &heads, &widths, DIM);
        let rows = area.rows().skip(HEAD_ROWS.into());
        for ((index, cells), row) in (first..).zip(&page).zip(rows) {
            let style = if index == self.selected { REVERSED } else { PLAIN };
            self.draw_row(canvas, row, cells, &widths, style);
            canvas.focus_if(index == self.selected, row);
            canvas.clickable(row, Target::Item(index));
        }
        canvas.layout.list_rows = page_length;
    }

    /// In a narrow window, the widest column gives way, down to a third of its width.
    fn widths(&self, page: &[[String; N]], room: u16) -> [u16; N] {
        let mut widths = self.columns.map(|column| width(column.head));
        for cells in page {
            for (widest, cell) in widths.iter_mut().zip(cells) {
                *widest = width(cell).max(*widest);
            }
        }
        let excess = total_width(&widths).saturating_sub(room);
        if let Some(widest) = widths.iter_mut().max() {
            *widest = widest.saturating_sub(excess).max(*widest / 3);
        }
        widths
    }

    /// A cell that is too wide for its column, or for what is left of the row, is cut short.
    fn draw_row(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        cells: &[String; N],
        widths: &[u16; N],
        style: Style,
    ) {
        canvas.fill(row, ' ', style);
        let mut left = row.x;
        for (index, cell) in cells.iter().enumerate() {
            let room = widths[index].min(row.right().saturating_sub(left));
            let text = shorten(cell, room.into());
            let x = match self.columns[index].align {
                Align::Left => left,
                Align::Right => left + room - width(&text),
            };
            canvas.text(x, row.y, &text, style);
            if widths[index] > 0 {
                left += widths[index] + GAP;
            }
        }
    }
}

/// The columns and the gaps between them. An empty one takes no room.
fn total_width(widths: &[u16]) -> u16 {
    widths
        .iter()
        .filter(|&&width| width > 0)
        .map(|width| width + GAP)
        .sum::<u16>()
        .saturating_sub(GAP)
}

//! A table with a selected row. It turns a page at a time, so that rows stay under the pointer.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{self, Row};

use super::canvas::{Canvas, DIM, PLAIN, REVERSED, width};
use crate::screen::Target;
use crate::text::table::{Align, Column};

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

        let mut rows = Vec::new();
        for (index, cells) in (first..end).zip(page) {
            let style = if index == self.selected { REVERSED } else { PLAIN };
            rows.push(self.row(cells).style(style));
        }
        let heads = self.row(self.columns.map(|column| column.head.into())).style(DIM);
        canvas.render(widgets::Table::new(rows, widths).header(heads).column_spacing(GAP), area);

        for (y, index) in (area.y + HEAD_ROWS..).zip(first..end) {
            canvas.clickable(Rect { y, height: 1, ..area }, Target::Item(index));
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

    fn row(&self, cells: [String; N]) -> Row<'static> {
        Row::new(cells.into_iter().zip(self.columns).map(|(text, column)| match column.align {
            Align::Left => Line::raw(text),
            Align::Right => Line::raw(text).right_aligned(),
        }))
    }
}

/// The columns and the gaps between them.
fn total_width(widths: &[u16]) -> u16 {
    widths.iter().map(|width| width + GAP).sum::<u16>() - GAP
}

//! A table with a selected row. It turns a page at a time, so that rows stay under the pointer.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{self, Row};

use super::canvas::{Canvas, DIM, PLAIN, REVERSED, width};
use crate::screen::Target;

const GAP: u16 = 2;

pub(crate) struct Table<'a, const N: usize> {
    pub(crate) heads: [&'a str; N],
    /// The columns that are aligned to the right.
    pub(crate) numbers: &'a [usize],
    pub(crate) rows: usize,
    /// The cells of a row. It is asked only for those in view.
    pub(crate) cells: &'a dyn Fn(usize) -> [String; N],
    pub(crate) selected: usize,
}

impl<const N: usize> Table<'_, N> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let room = usize::from(area.height.saturating_sub(1)).max(1);
        let first = self.selected / room * room;
        let in_view = first..self.rows.min(first + room);
        let heads = [self.heads.map(String::from)].into_iter();
        let rows: Vec<_> = heads.chain(in_view.clone().map(self.cells)).collect();
        let widths = Self::widths(&rows, area.width);
        let area = area.centered_horizontally(Constraint::Length(
            widths.iter().map(|w| w + GAP).sum::<u16>() - GAP,
        ));
        let style = |index| if index == self.selected { REVERSED } else { PLAIN };
        let body = rows[1..]
            .iter()
            .zip(in_view.clone())
            .map(|(cells, index)| self.row(cells).style(style(index)));
        let table = widgets::Table::new(body, widths).header(self.row(&rows[0]).style(DIM));
        canvas.render(table.column_spacing(GAP), area);
        for (y, index) in (area.y + 1..).zip(in_view) {
            canvas.clickable(Rect { y, height: 1, ..area }, Target::Item(index));
        }
        canvas.layout.list_rows = room;
    }

    /// In a narrow window, the widest column gives way.
    fn widths(rows: &[[String; N]], room: u16) -> [u16; N] {
        let mut widths = std::array::from_fn(|column| {
            rows.iter().map(|row| width(&row[column])).max().unwrap_or(0)
        });
        let excess = widths.iter().map(|width| width + GAP).sum::<u16>().saturating_sub(room + GAP);
        if let Some(widest) = widths.iter_mut().max() {
            *widest = widest.saturating_sub(excess).max(*widest / 3);
        }
        widths
    }

    fn row(&self, cells: &[String; N]) -> Row<'static> {
        Row::new(cells.iter().enumerate().map(|(column, text)| {
            let line = Line::raw(text.clone());
            if self.numbers.contains(&column) { line.right_aligned() } else { line }
        }))
    }
}

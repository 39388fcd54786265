//! The list of the decks that have been learned from.

use ratatui::layout::{Margin, Rect};
use records::learning::DeckProgress;

use crate::screen::widgets::canvas::Canvas;
use crate::screen::widgets::table::Table;
use crate::text::decks::{COLUMNS, cells};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, decks: &[DeckProgress], selected: usize) {
    let table = Table {
        columns: COLUMNS,
        row_count: decks.len(),
        cells: &|index| cells(&decks[index]),
        selected,
    };
    table.draw(canvas, area.inner(Margin::new(0, 1)));
}

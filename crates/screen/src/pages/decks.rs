//! The list of the decks that have been learned from.

use ratatui::layout::{Margin, Rect};
use records::learning::DeckProgress;

use crate::reports::decks::{COLUMNS, cells};
use crate::widgets::canvas::Canvas;
use crate::widgets::table::Table;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, decks: &[DeckProgress], selected: usize) {
    let table = Table {
        columns: COLUMNS,
        row_count: decks.len(),
        cells: &|index| cells(&decks[index]),
        selected,
    };
    table.draw(canvas, area.inner(Margin::new(0, 1)));
}

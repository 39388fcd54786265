//! The list of saved games.

use ratatui::layout::{Margin, Rect};
use records::record::TimeZone;
use records::scores::Entry;

use crate::reports::games::{COLUMNS, cells};
use crate::widgets::canvas::Canvas;
use crate::widgets::table::Table;

pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    games: &[Entry],
    selected: usize,
    zone: &TimeZone,
) {
    if games.is_empty() {
        return;
    }
    let table = Table {
        columns: COLUMNS,
        row_count: games.len(),
        cells: &|index| cells(&games[index], zone, false),
        selected,
    };
    table.draw(canvas, area.inner(Margin::new(0, 1)));
}

//! The list of saved games.

use ratatui::layout::{Margin, Rect};
use records::record::TimeZone;
use records::scores::Entry;

use crate::screen::widgets::canvas::Canvas;
use crate::screen::widgets::table::Table;
use crate::text::games::{COLUMNS, cells};

pub(super) fn draw(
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

//! The streak, a table of setups, and a chart of the selected one.

use model::scores::{Statistics, Streak};
use ratatui::layout::{Constraint, Rect};

use crate::messages::statistics::streak;
use crate::screen::widgets::canvas::{BOLD, Canvas};
use crate::screen::widgets::chart;
use crate::screen::widgets::table::{HEAD_ROWS, Table};
use crate::text::statistics::{COLUMNS, cells};

/// The streak, and an empty line below it.
const HEADING_ROWS: u16 = 2;
/// An empty line below the table, and another below the chart.
const GAP: u16 = 1;
/// The most setups that are listed at a time.
const MAX_LISTED: usize = 99;
/// A lower page has no chart.
const MIN_HEIGHT_FOR_CHART: u16 = 14;
const MAX_CHART_ROWS: u16 = 14;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    daily: Streak,
    setups: &[Statistics],
    selected: usize,
) {
    let chart_rows = chart_rows(area);
    let room_for_table = area.height - HEADING_ROWS - 2 * GAP - chart_rows;
    let table_rows = room_for_table.min(HEAD_ROWS + setups.len().min(MAX_LISTED) as u16);
    let height = HEADING_ROWS + table_rows + GAP + chart_rows;
    let area = area.centered_vertically(Constraint::Length(height));
    canvas.centered(area, &streak(daily), BOLD);

    let Some(statistics) = setups.get(selected) else { return };
    let table_area = Rect { y: area.y + HEADING_ROWS, height: table_rows, ..area };
    let table = Table {
        columns: COLUMNS,
        row_count: setups.len(),
        cells: &|index| cells(&setups[index]),
        selected,
    };
    table.draw(canvas, table_area);

    if chart_rows > 0 && !statistics.recent.is_empty() {
        let chart_area = Rect { y: table_area.bottom() + GAP, height: chart_rows, ..area };
        chart::draw(canvas, chart_area, statistics);
    }
}

/// The chart gets two fifths of the page.
fn chart_rows(area: Rect) -> u16 {
    if area.height < MIN_HEIGHT_FOR_CHART { 0 } else { (area.height * 2 / 5).min(MAX_CHART_ROWS) }
}

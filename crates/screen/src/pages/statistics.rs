//! The table of the setups that have been played, above the chart of the selected one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use records::learning::DeckProgress;
use records::scores::{Statistics, Streak};
use scene::messages::learning;
use scene::messages::scores::{NO_TREND, remarks, streak};
use scene::reports;
use view::fitting::{shorten, wrap};

use crate::widgets::canvas::{BOLD, Canvas, PLAIN};
use crate::widgets::chart;
use crate::widgets::table::{HEAD_ROWS, Table};

/// The heading is the streak, with an empty line below it.
const HEADING_ROWS: u16 = 2;
/// An empty line follows the table, and another the chart.
const GAP: u16 = 1;
/// The most setups that are listed at a time.
const MAX_LISTED: usize = 99;
/// The latest decks stand below the streak: one for so many rows of the page, up to a limit.
const ROWS_PER_DECK: u16 = 7;
const MAX_DECKS: usize = 5;
/// A lower page has no chart.
const MIN_HEIGHT_FOR_CHART: u16 = 14;
const MAX_CHART_ROWS: u16 = 14;

pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    daily: Streak,
    setups: &[Statistics],
    decks: &[DeckProgress],
    selected: usize,
) {
    let decks = &decks[..decks.len().min(usize::from(area.height / ROWS_PER_DECK).min(MAX_DECKS))];
    let heading_rows = HEADING_ROWS + decks.len() as u16;
    let chart_rows = chart_rows(area);
    let room_for_table = area.height - heading_rows - 2 * GAP - chart_rows;
    let table_rows = room_for_table.min(HEAD_ROWS + setups.len().min(MAX_LISTED) as u16);
    let layout = Layout::vertical([heading_rows, table_rows, GAP, chart_rows]).flex(Flex::Center);
    let [heading, table_area, _, chart_area] = area.layout(&layout);
    canvas.centered(heading, &streak(daily), BOLD);
    for (row, deck) in heading.rows().skip(1).zip(decks) {
        canvas.centered(row, &shorten(&learning::progress(deck), row.width.into()), PLAIN);
    }

    let Some(statistics) = setups.get(selected) else { return };
    let table = Table {
        columns: reports::statistics::COLUMNS,
        row_count: setups.len(),
        cells: &|index| reports::statistics::cells(&setups[index]),
        selected,
    };
    table.draw(canvas, table_area);

    if chart_rows > 0 && !statistics.setup.is_contest() {
        draw_trend(canvas, chart_area, statistics);
    }
}

/// Draws the chart, and below it the remarks on the setup.
fn draw_trend(canvas: &mut Canvas, area: Rect, statistics: &Statistics) {
    let mut remarks = remarks(statistics);
    if statistics.trend.shares.is_empty() {
        remarks.insert(0, NO_TREND.into());
    }
    let lines: Vec<_> = remarks.iter().flat_map(|remark| wrap(remark, area.width.into())).collect();
    let [bars, foot] = area.layout(&Layout::vertical([Fill(1), Length(lines.len() as u16)]));
    chart::draw(canvas, bars, &statistics.trend);
    canvas.centered_lines(foot, &lines, PLAIN);
}

/// The chart gets two fifths of the page.
fn chart_rows(area: Rect) -> u16 {
    if area.height < MIN_HEIGHT_FOR_CHART { 0 } else { (area.height * 2 / 5).min(MAX_CHART_ROWS) }
}

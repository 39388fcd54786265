//! The pages that list what has been played: games, scores and decks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use records::record::TimeZone;
use records::scores::{ScoreTable, TABLE_ROWS};
use scene::Listing;
use scene::messages::setup::describe;
use scene::reports;
use scene::reports::games::{FIRST_TRY_COLUMNS, HISTORY_COLUMNS, first_try_cells, history_cells};

use super::{calendar, statistics};
use crate::widgets::canvas::{BOLD, Canvas};
use crate::widgets::table::{HEAD_ROWS, Table};

/// An empty line follows the heading.
const HEADING_ROWS: u16 = 2;
/// Every table gets the room of a full one, so that its heading stays in place.
const SCORES_HEIGHT: u16 = HEADING_ROWS + HEAD_ROWS + TABLE_ROWS as u16;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, listing: Listing) {
    let look = canvas.look;
    let inside = area.inner(Margin::new(0, 1));
    match listing {
        Listing::Games { games: [], .. } => {}
        Listing::Games { games, winners, row: selected, zone } => {
            let columns = HISTORY_COLUMNS;
            let cells = &|it: usize| history_cells(&games[it], winners[it].as_deref(), zone, look);
            Table { columns, row_count: games.len(), cells, selected }.draw(canvas, inside);
        }
        Listing::Calendar { calendar, date, .. } => calendar::draw(canvas, area, calendar, date),
        Listing::Scores { tables, table, row, zone } => {
            draw_scores(canvas, area, tables.get(table), row, zone)
        }
        Listing::Statistics { daily, setups, decks, row } => {
            statistics::draw(canvas, area, daily, setups, decks, row)
        }
        Listing::Decks { decks, row: selected } => {
            let columns = reports::decks::COLUMNS;
            let cells = &|it: usize| reports::decks::cells(&decks[it]);
            Table { columns, row_count: decks.len(), cells, selected }.draw(canvas, inside);
        }
        Listing::Others { games, row: selected } => {
            let columns = FIRST_TRY_COLUMNS;
            let cells = &|it: usize| first_try_cells(&games[it].header, look);
            Table { columns, row_count: games.len(), cells, selected }.draw(canvas, inside);
        }
    }
}

fn draw_scores(
    canvas: &mut Canvas,
    area: Rect,
    scores: Option<&ScoreTable>,
    selected: usize,
    zone: &TimeZone,
) {
    let Some(scores) = scores else { return };
    let area = area.centered_vertically(Length(SCORES_HEIGHT));
    let [heading, below] = area.layout(&Layout::vertical([Length(HEADING_ROWS), Fill(1)]));
    canvas.centered(heading, &describe(scores.setup), BOLD);
    let columns = reports::scores::columns(scores);
    let cells = &|index| reports::scores::cells(scores, index, zone);
    Table { columns, row_count: scores.rows.len(), cells, selected }.draw(canvas, below);
}

//! The pages that list what has been played: games, scores and decks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use records::learning::DeckProgress;
use records::record::TimeZone;
use records::scores::{Entry, ScoreTable, TABLE_ROWS};
use scene::Listing;
use scene::messages::setup::describe;
use scene::reports;

use super::{calendar, statistics};
use crate::widgets::canvas::{BOLD, Canvas};
use crate::widgets::table::{HEAD_ROWS, Table};

/// An empty line follows the heading.
const HEADING_ROWS: u16 = 2;
/// Every table gets the room of a full one, so that its heading stays in place.
const SCORES_HEIGHT: u16 = HEADING_ROWS + HEAD_ROWS + TABLE_ROWS as u16;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, listing: Listing) {
    match listing {
        Listing::Games { games, winners, row, zone } => {
            draw_games(canvas, area, games, winners, row, zone)
        }
        Listing::Calendar { calendar, date, .. } => calendar::draw(canvas, area, calendar, date),
        Listing::Scores { tables, table, row, zone } => {
            draw_scores(canvas, area, tables.get(table), row, zone)
        }
        Listing::Statistics { daily, setups, decks, row } => {
            statistics::draw(canvas, area, daily, setups, decks, row)
        }
        Listing::Decks { decks, row } => draw_decks(canvas, area, decks, row),
        Listing::Others { games, row } => draw_others(canvas, area, games, row),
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
    let row_count = scores.rows.len();
    let cells = &|index| reports::scores::cells(scores, index, zone);
    Table { columns: reports::scores::columns(scores), row_count, cells, selected }
        .draw(canvas, below);
}

fn draw_games(
    canvas: &mut Canvas,
    area: Rect,
    games: &[Entry],
    winners: &[Option<String>],
    selected: usize,
    zone: &TimeZone,
) {
    if games.is_empty() {
        return;
    }
    let look = canvas.look;
    let cells = |index: usize| {
        reports::games::history_cells(&games[index], winners[index].as_deref(), zone, look)
    };
    let columns = reports::games::HISTORY_COLUMNS;
    let table = Table { columns, row_count: games.len(), cells: &cells, selected };
    table.draw(canvas, area.inner(Margin::new(0, 1)));
}

fn draw_others(canvas: &mut Canvas, area: Rect, games: &[Entry], selected: usize) {
    let look = canvas.look;
    let cells = |index: usize| reports::games::first_try_cells(&games[index].header, look);
    let columns = reports::games::FIRST_TRY_COLUMNS;
    let table = Table { columns, row_count: games.len(), cells: &cells, selected };
    table.draw(canvas, area.inner(Margin::new(0, 1)));
}

fn draw_decks(canvas: &mut Canvas, area: Rect, decks: &[DeckProgress], selected: usize) {
    let table = Table {
        columns: reports::decks::COLUMNS,
        row_count: decks.len(),
        cells: &|index| reports::decks::cells(&decks[index]),
        selected,
    };
    table.draw(canvas, area.inner(Margin::new(0, 1)));
}

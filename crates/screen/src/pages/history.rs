//! The pages on what has been played: the calendar, scores, statistics, games and decks.

use ratatui::layout::{Constraint, Margin, Rect};
use records::learning::DeckProgress;
use records::record::{Date, Header, TimeZone};
use records::scores::{
    Calendar, Entry, MAX_STARS, Month, ScoreTable, Statistics, Streak, TABLE_ROWS, Week, stars_of,
};
use scene::messages::calendar::{DayCell, WEEKDAYS, day_in_full};
use scene::messages::learning;
use scene::messages::scores::{NO_TREND, marks, player, remarks, stars, streak};
use scene::messages::setup::describe;
use scene::reports;
use scene::reports::table::Column;
use scene::{Listing, Target};
use view::Look;
use view::fitting::{shorten, wrap};

use crate::widgets::canvas::{BOLD, Canvas, DIM, PLAIN, REVERSED};
use crate::widgets::graph;
use crate::widgets::table::{HEAD_ROWS, Table};

/// A day between the brackets that select it.
const COLUMN_WIDTH: u16 = DayCell::WIDTH + 2;
const DAYS_IN_WEEK: u16 = WEEKDAYS.len() as u16;
/// The streak, an empty line and the weekdays.
const CALENDAR_HEAD_ROWS: u16 = 3;
/// The selected day in full.
const FOOT_ROWS: u16 = 1;
/// A day's number, and its stars.
const DAY_ROWS: u16 = 2;
/// Every month has room for this many, so that nothing moves when the month changes.
const MOST_WEEKS: u16 = 6;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, listing: Listing) {
    match listing {
        Listing::Games { games, winners, row, zone } => {
            draw_games(canvas, area, games, winners, row, zone)
        }
        Listing::Calendar { calendar, date, .. } => draw_calendar(canvas, area, calendar, date),
        Listing::Scores { tables, table, row, zone } => {
            draw_scores(canvas, area, tables.get(table), row, zone)
        }
        Listing::Statistics { daily, setups, decks, row } => {
            draw_statistics(canvas, area, daily, setups, decks, row)
        }
        Listing::Decks { decks, row } => draw_decks(canvas, area, decks, row),
        Listing::Others { games, row } => draw_others(canvas, area, games, row),
    }
}

fn draw_calendar(canvas: &mut Canvas, area: Rect, calendar: &Calendar, selected: Date) {
    let room = area.height - CALENDAR_HEAD_ROWS - FOOT_ROWS;
    // The weeks have gaps between them where there is room. The last one can do without.
    let spaced = DAY_ROWS + 1;
    let week_rows = if room + 1 >= MOST_WEEKS * spaced { spaced } else { DAY_ROWS };
    let grid_rows = room.min(MOST_WEEKS * week_rows);
    let page =
        area.centered_vertically(Constraint::Length(CALENDAR_HEAD_ROWS + grid_rows + FOOT_ROWS));
    canvas.centered(page, &shorten(&streak(calendar.streak), page.width.into()), BOLD);
    let in_full = shorten(&day_in_full(calendar, selected, canvas.look), page.width.into());
    canvas.centered(Rect { y: page.bottom() - FOOT_ROWS, ..page }, &in_full, PLAIN);

    let column_width = COLUMN_WIDTH.min(page.width / DAYS_IN_WEEK);
    let left = page.x + (page.width - column_width * DAYS_IN_WEEK) / 2;
    let top = page.y + CALENDAR_HEAD_ROWS;
    for (column, weekday) in (0..).zip(WEEKDAYS) {
        let place = Rect::new(left + column * column_width, top - 1, column_width, 1);
        canvas.text(inside(place).x, place.y, weekday, DIM);
    }

    // A month that is taller than the window is shown a windowful at a time.
    let weeks = Month::of(selected).weeks();
    let weeks_in_view = usize::from((grid_rows - DAY_ROWS) / week_rows + 1);
    let has_selected = |weeks: &&[Week]| weeks.as_flattened().contains(&Some(selected));
    let in_view = weeks.chunks(weeks_in_view).find(has_selected).unwrap_or_default();
    for (row, week) in (0..).zip(in_view) {
        for (column, date) in (0..).zip(week) {
            let Some(date) = *date else { continue };
            let x = left + column * column_width;
            let place = Rect::new(x, top + row * week_rows, column_width, DAY_ROWS);
            draw_day(canvas, place, calendar, date, date == selected);
        }
    }
}

fn draw_day(canvas: &mut Canvas, place: Rect, calendar: &Calendar, date: Date, is_selected: bool) {
    let is_playable = date <= calendar.today;
    let cell = DayCell::of(calendar, date, canvas.look);
    let style = if is_selected {
        REVERSED
    } else if !is_playable {
        DIM
    } else if cell.result.is_empty() {
        PLAIN
    } else {
        BOLD
    };
    canvas.focus_if(is_selected, place);
    let text = inside(place);
    if is_selected {
        canvas.fill(place, ' ', style);
    }
    if is_selected && text != place {
        canvas.put(place.x, place.y, '[', style);
        canvas.put(place.right() - 1, place.y, ']', style);
    }
    let heading = if text.width < DayCell::WIDTH { date.day().to_string() } else { cell.heading };
    canvas.text(text.x, text.y, &heading, style);
    canvas.text(text.x, text.y + 1, &shorten(&cell.result, text.width.into()), style);
    if is_playable {
        canvas.clickable(place, Target::Day(date));
    }
}

/// Where the text of a day goes: between its brackets, unless they would leave no room for the stars.
fn inside(place: Rect) -> Rect {
    let between = Rect { x: place.x + 1, width: place.width - 2, ..place };
    if between.width >= MAX_STARS.into() { between } else { place }
}

/// The heading, and an empty line below it.
const HEADING_ROWS: u16 = 2;
/// Every table gets the room of a full one, so that its heading stays in place.
const HEIGHT: u16 = HEADING_ROWS + HEAD_ROWS + TABLE_ROWS as u16;

fn draw_scores(
    canvas: &mut Canvas,
    area: Rect,
    scores: Option<&ScoreTable>,
    selected: usize,
    zone: &TimeZone,
) {
    let Some(scores) = scores else { return };
    let area = area.centered_vertically(Constraint::Length(HEIGHT));
    canvas.centered(area, &describe(scores.setup), BOLD);
    let below = Rect { y: area.y + HEADING_ROWS, height: area.height - HEADING_ROWS, ..area };
    let row_count = scores.rows.len();
    let cells = &|index| reports::scores::cells(scores, index, zone);
    Table { columns: reports::scores::columns(scores), row_count, cells, selected }
        .draw(canvas, below);
}

/// The streak, and an empty line below it.
const STATISTICS_HEADING_ROWS: u16 = 2;
/// An empty line below the table, and another below the chart.
const GAP: u16 = 1;
/// The most setups that are listed at a time.
const MAX_LISTED: usize = 99;
/// The latest decks stand below the streak: one for so many rows of the page, up to a limit.
const ROWS_PER_DECK: u16 = 7;
const MAX_DECKS: usize = 5;
/// A lower page has no chart.
const MIN_HEIGHT_FOR_CHART: u16 = 14;
const MAX_CHART_ROWS: u16 = 14;

fn draw_statistics(
    canvas: &mut Canvas,
    area: Rect,
    daily: Streak,
    setups: &[Statistics],
    decks: &[DeckProgress],
    selected: usize,
) {
    let decks = &decks[..decks.len().min(usize::from(area.height / ROWS_PER_DECK).min(MAX_DECKS))];
    let heading_rows = STATISTICS_HEADING_ROWS + decks.len() as u16;
    let chart_rows = chart_rows(area);
    let room_for_table = area.height - heading_rows - 2 * GAP - chart_rows;
    let table_rows = room_for_table.min(HEAD_ROWS + setups.len().min(MAX_LISTED) as u16);
    let height = heading_rows + table_rows + GAP + chart_rows;
    let area = area.centered_vertically(Constraint::Length(height));
    canvas.centered(area, &streak(daily), BOLD);
    for (row, deck) in area.rows().skip(1).zip(decks) {
        canvas.centered(row, &shorten(&learning::progress(deck), row.width.into()), PLAIN);
    }

    let Some(statistics) = setups.get(selected) else { return };
    let table_area = Rect { y: area.y + heading_rows, height: table_rows, ..area };
    let table = Table {
        columns: reports::statistics::COLUMNS,
        row_count: setups.len(),
        cells: &|index| reports::statistics::cells(&setups[index]),
        selected,
    };
    table.draw(canvas, table_area);

    if chart_rows > 0 && !statistics.setup.is_contest() {
        let chart_area = Rect { y: table_area.bottom() + GAP, height: chart_rows, ..area };
        draw_trend(canvas, chart_area, statistics);
    }
}

/// The chart, and below it the remarks on the setup.
fn draw_trend(canvas: &mut Canvas, area: Rect, statistics: &Statistics) {
    let mut remarks = remarks(statistics);
    if statistics.trend.shares.is_empty() {
        remarks.insert(0, NO_TREND.into());
    }
    let lines: Vec<_> = remarks.iter().flat_map(|remark| wrap(remark, area.width.into())).collect();
    let bar_rows = area.height.saturating_sub(lines.len() as u16);
    graph::draw_chart(canvas, Rect { height: bar_rows, ..area }, &statistics.trend);
    for (row, line) in area.rows().skip(bar_rows.into()).zip(lines) {
        canvas.centered(row, &line, PLAIN);
    }
}

/// The chart gets two fifths of the page.
fn chart_rows(area: Rect) -> u16 {
    if area.height < MIN_HEIGHT_FOR_CHART { 0 } else { (area.height * 2 / 5).min(MAX_CHART_ROWS) }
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
        let header = &games[index].header;
        let [date, state, score, game] = reports::games::cells(&games[index], zone, false);
        let state =
            if header.is_repeat() && header.progress.finished { "repeat".into() } else { state };
        [date, winners[index].clone().unwrap_or(state), score, stars_in_list(header, look), game]
    };
    let [date, state, score, game] = reports::games::COLUMNS;
    let columns = [date, state, score, Column::left(""), game];
    let table = Table { columns, row_count: games.len(), cells: &cells, selected };
    table.draw(canvas, area.inner(Margin::new(0, 1)));
}

fn draw_others(canvas: &mut Canvas, area: Rect, games: &[Entry], selected: usize) {
    let look = canvas.look;
    let cells = |index: usize| {
        let game = &games[index].header;
        [
            player(game),
            game.progress.score.to_string(),
            stars_in_list(game, look),
            marks(game).join(", "),
        ]
    };
    let columns =
        [Column::left("name"), Column::right("score"), Column::left(""), Column::left("")];
    let table = Table { columns, row_count: games.len(), cells: &cells, selected };
    table.draw(canvas, area.inner(Margin::new(0, 1)));
}

fn stars_in_list(game: &Header, look: Look) -> String {
    stars_of(game).map(|earned| stars(earned, look)).unwrap_or_default()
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

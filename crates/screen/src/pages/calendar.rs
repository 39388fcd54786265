//! A month of daily deals.

use ratatui::layout::{Flex, Layout, Margin, Rect};
use records::record::Date;
use records::scores::{Calendar, MAX_STARS, Month, Week};
use scene::Target;
use scene::messages::calendar::{DayCell, WEEKDAYS, day_in_full};
use scene::messages::scores::streak;
use view::fitting::shorten;

use crate::widgets::canvas::{BOLD, Canvas, DIM, PLAIN, REVERSED};

/// A column holds a day, and the brackets that select it.
const COLUMN_WIDTH: u16 = DayCell::WIDTH + 2;
const DAYS_IN_WEEK: u16 = WEEKDAYS.len() as u16;
/// The head has the streak, an empty line and the weekdays.
const HEAD_ROWS: u16 = 3;
/// The foot tells of the selected day in full.
const FOOT_ROWS: u16 = 1;
/// A day has its number above its stars.
const DAY_ROWS: u16 = 2;
/// Every month has room for this many, so that nothing moves when the month changes.
const MOST_WEEKS: u16 = 6;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, calendar: &Calendar, selected: Date) {
    let room = area.height - HEAD_ROWS - FOOT_ROWS;
    // The weeks have gaps between them where there is room. The last one can do without.
    let spaced = DAY_ROWS + 1;
    let week_rows = if room + 1 >= MOST_WEEKS * spaced { spaced } else { DAY_ROWS };
    let grid_rows = room.min(MOST_WEEKS * week_rows);
    let heights = [HEAD_ROWS, grid_rows, FOOT_ROWS];
    let [head, grid, foot] = area.layout(&Layout::vertical(heights).flex(Flex::Center));
    canvas.centered(head, &shorten(&streak(calendar.streak), area.width.into()), BOLD);
    let in_full = shorten(&day_in_full(calendar, selected, canvas.look), area.width.into());
    canvas.centered(foot, &in_full, PLAIN);

    let column_width = COLUMN_WIDTH.min(area.width / DAYS_IN_WEEK);
    let left = area.x + (area.width - column_width * DAYS_IN_WEEK) / 2;

    for (column, weekday) in (0..).zip(WEEKDAYS) {
        let place = Rect::new(left + column * column_width, grid.y - 1, column_width, 1);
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
            let place = Rect::new(x, grid.y + row * week_rows, column_width, DAY_ROWS);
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
    let between = place.inner(Margin::new(1, 0));
    if between.width >= MAX_STARS.into() { between } else { place }
}

//! A month of daily deals as text.

use records::scores::{Calendar, Month};
use view::Look;

use crate::messages::calendar::{DayCell, WEEKDAYS, day_in_full, month_name};
use crate::messages::scores::streak;

/// A day, and the gap after it.
const COLUMN_WIDTH: usize = DayCell::WIDTH as usize + 2;
const HOW_TO_PLAY: &str = "To play a past day, give any game --date YYYY-MM-DD.";

/// The weeks of `month` with the stars of each day, a line for each day that was played, and the streak.
pub fn calendar(calendar: &Calendar, month: Month, look: Look) -> String {
    let mut lines = vec![month_name(month), String::new(), columns(WEEKDAYS)];
    for week in month.weeks() {
        let cells = week.map(|date| match date {
            Some(date) => DayCell::of(calendar, date, look),
            None => DayCell::default(),
        });
        lines.push(columns(cells.each_ref().map(|cell| cell.heading.as_str())));
        lines.push(columns(cells.each_ref().map(|cell| cell.result.as_str())));
    }
    lines.push(String::new());
    let played = month.dates().filter(|&date| calendar.result(date).is_some());
    lines.extend(played.map(|date| day_in_full(calendar, date, look)));
    lines.push(streak(calendar.streak));
    lines.push(HOW_TO_PLAY.into());
    lines.join("\n") + "\n"
}

fn columns(cells: [&str; 7]) -> String {
    let padded = cells.map(|cell| format!("{cell:COLUMN_WIDTH$}"));
    padded.concat().trim_end().into()
}

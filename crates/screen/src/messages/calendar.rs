//! What a calendar says of a month and of its days.

use records::record::Date;
use records::scores::{Calendar, Month};
use records::spec::Setup;
use view::Look;

use super::daily::{PLAYED_LATE, level_of};
use super::scores::score;
use super::summary::stars;

pub(crate) const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// Such as `January 2026`.
pub(crate) fn month_name(month: Month) -> String {
    month.first().strftime("%B %Y").to_string()
}

/// The two short lines that stand for a day.
#[derive(Default)]
pub(crate) struct DayCell {
    /// Such as `14`, `14 late` or `31 today`.
    pub(crate) heading: String,
    /// Its stars, or `done` if its game has none. It is empty for a day that was not played.
    pub(crate) result: String,
}

impl DayCell {
    /// The most columns that a line takes.
    pub(crate) const WIDTH: u16 = "31 today".len() as u16;

    pub(crate) fn of(calendar: &Calendar, date: Date, look: Look) -> Self {
        let played = calendar.result(date);
        let number = date.day();
        let heading = match played {
            Some(played) if played.day.is_late => format!("{number} late"),
            _ if date == calendar.today => format!("{number} today"),
            _ => number.to_string(),
        };
        let result = match played {
            Some(played) if let Some(earned) = played.stars => stars(earned, look),
            Some(_) => "done".into(),
            None => String::new(),
        };
        Self { heading, result }
    }
}

/// Such as `2026-01-14: ★★☆ 512 points in classic (easy), played late`.
pub(crate) fn day_in_full(calendar: &Calendar, date: Date, look: Look) -> String {
    let Some(played) = calendar.result(date) else { return format!("{date}: no finished game") };
    let setup = played.header.setup();
    let mut line = format!("{date}: ");
    if let Some(earned) = played.stars {
        line += &format!("{} ", stars(earned, look));
    }
    if !setup.is_contest() {
        line += &format!("{} in ", score(setup, played.header.progress.score));
    }
    line += &game_and_level(setup);
    if played.day.is_late {
        line += &format!(", {PLAYED_LATE}");
    }
    line
}

/// What choosing `date` does, when the menu has chosen `setup`.
pub(crate) fn invitation(calendar: &Calendar, date: Date, setup: Setup) -> String {
    let game = game_and_level(setup);
    if date == calendar.today {
        format!("Enter or a click plays today's deal of {game}.")
    } else {
        format!("Enter or a click plays this day's {game}. It mends no streak.")
    }
}

/// Such as `classic (easy)`.
fn game_and_level(setup: Setup) -> String {
    format!("{} ({})", setup.name(), level_of(setup))
}

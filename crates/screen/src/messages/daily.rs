//! A daily game, and its day.

use records::presets::Preset;
use records::record::{Date, Day};
use records::spec::Setup;
use view::messages::words::capitalized;

use super::setup::CUSTOM_LEVEL;

/// Of a daily game that was begun after its day.
pub(crate) const PLAYED_LATE: &str = "played late";

/// Such as `daily deal of 2026-01-31 (easy, played late)`.
pub(crate) fn daily_deal(setup: Setup, day: Day) -> String {
    let mut notes = vec![level_of(setup)];
    if day.is_late {
        notes.push(PLAYED_LATE);
    }
    format!("daily deal of {} ({})", day.date, notes.join(", "))
}

/// The same as a line of its own.
pub fn heading(setup: Setup, day: Day) -> String {
    capitalized(&daily_deal(setup, day))
}

/// The deal of a later date was asked for.
pub fn still_to_come(date: Date, today: Date) -> String {
    format!("{date} is still to come; today is {today}")
}

/// The level as the menu names it.
pub(crate) fn level_of(setup: Setup) -> &'static str {
    match Preset::of(setup) {
        Some(preset) => preset.name(),
        None => CUSTOM_LEVEL,
    }
}

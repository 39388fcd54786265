//! The days in a row on which the daily deal was played.

use std::collections::BTreeMap;

use jiff::ToSpan;

use super::entry::Entry;
use crate::record::{Date, TimeZone, Timestamp, date, local_date};

/// A day counts if its deal of any game was begun on it, and has been finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The days in a row up to today, or up to yesterday while today is still to be played.
    pub days: usize,
    /// The most days in a row ever.
    pub longest: usize,
    /// Whether today counts.
    pub has_today: bool,
}

/// A day that counts.
#[derive(Clone, Copy)]
struct CountedDay {
    date: Date,
    /// When its first game began.
    started: Timestamp,
    /// Whether one of its games notes no day, and so counts by UTC.
    is_by_utc: bool,
}

impl Streak {
    /// The streak at the time `now`, for a player in `zone`.
    pub fn of(entries: &[Entry], now: Timestamp, zone: &TimeZone) -> Self {
        let today = local_date(now, zone);
        let counted = counted_days(entries);
        let mut streak = Self { has_today: counted.contains_key(&today), ..Self::default() };
        let mut previous: Option<CountedDay> = None;
        let mut in_a_row = 0;
        for day in counted.into_values() {
            let follows = previous.is_some_and(|previous| previous.reaches(day.date, day.started));
            in_a_row = if follows { in_a_row + 1 } else { 1 };
            streak.longest = streak.longest.max(in_a_row);
            // Tomorrow may have been played already, under UTC or before a journey west.
            if day.reaches(today, now) && day.date <= day_after(today) {
                streak.days = streak.days.max(in_a_row);
            }
            previous = Some(day);
        }
        streak
    }
}

impl CountedDay {
    /// Whether its streak is still alive at `time`, when the player's date is `players_date`.
    ///
    /// A day that was played under UTC keeps the time that UTC gave it. Otherwise a player in Tokyo,
    /// whose mornings were UTC's yesterday, would lose a day at the change without missing one.
    fn reaches(self, players_date: Date, time: Timestamp) -> bool {
        let next = day_after(self.date);
        players_date <= next || (self.is_by_utc && date(time) <= next)
    }
}

fn counted_days(entries: &[Entry]) -> BTreeMap<Date, CountedDay> {
    let mut days = BTreeMap::new();
    for Entry { header, .. } in entries {
        if header.progress.finished
            && let Some(day) = header.day()
            && !day.is_late
        {
            let first = CountedDay { date: day.date, started: header.started, is_by_utc: false };
            let counted = days.entry(day.date).or_insert(first);
            counted.started = counted.started.min(header.started);
            counted.is_by_utc |= header.facts.day.is_none();
        }
    }
    days
}

fn day_after(date: Date) -> Date {
    date.saturating_add(1.day())
}

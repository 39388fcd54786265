//! The daily games that were finished, by their days, and the streak that they make.

use std::collections::BTreeMap;

use jiff::ToSpan;

use super::Entry;
use super::stars::stars_of;
use crate::record::{
    Date, Day, FIRST_DATE, Header, TimeZone, Timestamp, date, local_date, parse_date,
};
use crate::spec::Setup;

/// What has become of each day's deals.
#[derive(Clone, Debug)]
pub struct Calendar {
    /// The player's date.
    pub today: Date,
    /// The streak on that date.
    pub streak: Streak,
    games: BTreeMap<Date, Vec<Header>>,
}

impl Calendar {
    /// The calendar at the time `now`, for a player in `zone`.
    pub fn of(entries: &[Entry], now: Timestamp, zone: &TimeZone) -> Self {
        let mut games: BTreeMap<Date, Vec<Header>> = BTreeMap::new();
        for Entry { header, .. } in entries {
            if header.progress.finished
                && let Some(day) = header.day()
            {
                games.entry(day.date).or_default().push(header.clone());
            }
        }
        Self { today: local_date(now, zone), streak: Streak::of(entries, now, zone), games }
    }

    /// Whether today's deal of just this game and level has been finished.
    pub fn is_played_today(&self, setup: Setup) -> bool {
        self.games_of(self.today).any(|game| game.setup() == setup)
    }

    /// The first try with the most stars on `date`, of any setup. A late game or a repeat stands only
    /// for a day that has no other, and a tie goes to the last that was played.
    pub fn result(&self, date: Date) -> Option<DayResult<'_>> {
        let results = self.games_of(date).filter_map(DayResult::of);
        results.max_by_key(|&DayResult { header, day, stars }| {
            (!day.is_late, header.is_first_try(), stars, header.started)
        })
    }

    /// The date so many days after `date`, or before it. It stops at the dates that can be played.
    pub fn add_days(&self, date: Date, days: i16) -> Date {
        self.nearest_playable(date.saturating_add(days.days()))
    }

    /// The same for months.
    pub fn add_months(&self, date: Date, months: i16) -> Date {
        self.nearest_playable(date.saturating_add(months.months()))
    }

    fn nearest_playable(&self, date: Date) -> Date {
        date.max(FIRST_DATE).min(self.today)
    }

    fn games_of(&self, date: Date) -> impl Iterator<Item = &Header> {
        self.games.get(&date).into_iter().flatten()
    }
}

/// The game that stands for its day.
#[derive(Clone, Copy, Debug)]
pub struct DayResult<'a> {
    /// What its record says.
    pub header: &'a Header,
    /// Its day, and whether it was late.
    pub day: Day,
    /// `None` for a repeat or a contest, and while its par is unknown.
    pub stars: Option<u8>,
}

impl<'a> DayResult<'a> {
    fn of(header: &'a Header) -> Option<Self> {
        let stars = stars_of(header).filter(|_| header.is_first_try());
        Some(Self { header, day: header.day()?, stars })
    }
}

/// The days of a week, from Monday. Those of another month are `None`.
pub type Week = [Option<Date>; 7];

/// One month of one year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Month {
    first: Date,
}

impl Month {
    /// The month that has `date`.
    pub fn of(date: Date) -> Self {
        Self { first: date.first_of_month() }
    }

    /// Reads a month that is written as `2026-01`.
    pub fn parse(text: &str) -> Option<Self> {
        parse_date(&format!("{text}-01")).map(Self::of)
    }

    /// Its first day.
    pub fn first(self) -> Date {
        self.first
    }

    /// Its days, from the first.
    pub fn dates(self) -> impl Iterator<Item = Date> {
        self.first.series(1.day()).take_while(move |&date| Self::of(date) == self)
    }

    /// Its four to six weeks.
    pub fn weeks(self) -> Vec<Week> {
        let mut weeks = Vec::new();
        let mut week = Week::default();
        for date in self.dates() {
            let weekday = usize::from(date.weekday().to_monday_zero_offset().unsigned_abs());
            week[weekday] = Some(date);
            if weekday == week.len() - 1 || date == date.last_of_month() {
                weeks.push(week);
                week = Week::default();
            }
        }
        weeks
    }
}

/// The daily deals that were played in a row. A day counts if its deal of any game was begun on
/// it, and has been finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The days in a row up to today, or up to yesterday while today is still to be played.
    pub days: usize,
    /// The most days in a row ever.
    pub longest: usize,
    /// Whether today counts.
    pub has_today: bool,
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

/// A day that counts.
#[derive(Clone, Copy)]
struct CountedDay {
    date: Date,
    /// When its first game began.
    started: Timestamp,
    /// Whether one of its games notes no day, and so counts by UTC.
    is_by_utc: bool,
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

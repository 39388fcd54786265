//! The daily games that were finished, by their days.

use std::collections::BTreeMap;

use jiff::ToSpan;

use super::entry::Entry;
use super::streak::Streak;
use super::summary::stars_of;
use crate::record::{Date, Day, FIRST_DATE, Header, TimeZone, Timestamp, local_date};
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

/// The game that stands for its day.
#[derive(Clone, Copy, Debug)]
pub struct DayResult<'a> {
    /// What its record says.
    pub header: &'a Header,
    /// Its day, and whether it was late.
    pub day: Day,
    /// `None` while its par is unknown, and for a contest.
    pub stars: Option<u8>,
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

    /// The game with the most stars on `date`, of any setup. A late one stands only for a day that
    /// has no other, and a tie goes to the last that was played.
    pub fn result(&self, date: Date) -> Option<DayResult<'_>> {
        let results = self.games_of(date).filter_map(DayResult::of);
        results.max_by_key(|result| (!result.day.is_late, result.stars, result.header.started))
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

impl<'a> DayResult<'a> {
    fn of(header: &'a Header) -> Option<Self> {
        Some(Self { header, day: header.day()?, stars: stars_of(header) })
    }
}

//! The days in a row on which the daily deal was played.

use std::collections::BTreeSet;
use std::iter::successors;

use jiff::civil::Date;

use super::Entry;
use crate::record::{Timestamp, date};

/// A day counts if a daily deal that was started on it has been finished.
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
    /// The streak at the time `now`.
    pub fn of(entries: &[Entry], now: Timestamp) -> Self {
        let headers = entries.iter().map(|entry| &entry.header);
        let counted = headers.filter(|game| game.progress.finished && game.is_daily());
        let days: BTreeSet<_> = counted.map(|game| date(game.started)).collect();
        let up_to = |last: Option<Date>| {
            successors(last, |day| day.yesterday().ok())
                .take_while(|day| days.contains(day))
                .count()
        };
        let is_last = |day: &&Date| !day.tomorrow().is_ok_and(|next| days.contains(&next));
        let today = date(now);
        Self {
            days: up_to(Some(today)).max(up_to(today.yesterday().ok())),
            longest: days.iter().filter(is_last).map(|&day| up_to(Some(day))).max().unwrap_or(0),
            has_today: days.contains(&today),
        }
    }
}

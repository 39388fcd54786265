//! The days in a row on which the daily deal was played.

use std::collections::BTreeSet;

use super::entry::Entry;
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
        let played: BTreeSet<_> = counted.map(|game| date(game.started)).collect();

        let today = date(now);
        let mut streak = Self { has_today: played.contains(&today), ..Self::default() };
        let mut in_a_row = 0;
        for &day in &played {
            let follows_another = day.yesterday().is_ok_and(|before| played.contains(&before));
            in_a_row = if follows_another { in_a_row + 1 } else { 1 };
            streak.longest = streak.longest.max(in_a_row);
            if day == today || day.tomorrow().is_ok_and(|next| next == today) {
                streak.days = in_a_row;
            }
        }
        streak
    }
}

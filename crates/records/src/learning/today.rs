//! The days of a learner, which begin in the early morning.

use jiff::ToSpan;

use crate::record::{Date, TimeZone, Timestamp};

/// As in Anki, a late evening belongs to the day before.
const DAY_BEGINS_AT: i64 = 4;

/// The learning day that it is where the player is.
#[derive(Clone, Debug)]
pub struct Today {
    date: Date,
    zone: TimeZone,
}

impl Today {
    /// The day of `now`. Each day begins at 04:00 in `zone`.
    pub fn new(now: Timestamp, zone: TimeZone) -> Self {
        Self { date: learning_day(now, &zone), zone }
    }

    pub fn date(&self) -> Date {
        self.date
    }

    /// The day of an answer. One that is dated after today was given before the clock was set back.
    /// It counts as long ago, or else it would hold its pairs back and overrule the answers after it.
    pub(super) fn day_of(&self, played: Timestamp) -> Date {
        let day = learning_day(played, &self.zone);
        if day > self.date { Date::MIN } else { day }
    }
}

fn learning_day(time: Timestamp, zone: &TimeZone) -> Date {
    zone.to_datetime(time).saturating_sub(DAY_BEGINS_AT.hours()).date()
}

//! The player's days.

use crate::record::{Date, TimeZone, Timestamp};

/// The day that it is where the player is.
#[derive(Clone, Debug)]
pub struct Today {
    pub(crate) date: Date,
    zone: TimeZone,
}

impl Today {
    /// The day of `now`. Each day begins at midnight in `zone`.
    pub fn new(now: Timestamp, zone: TimeZone) -> Self {
        Self { date: zone.to_datetime(now).date(), zone }
    }

    /// The day of a game. One that is dated after today was played before the clock was set back.
    /// It counts as long ago, or else it would hold its pairs back and overrule the games after it.
    pub(crate) fn day_of(&self, played: Timestamp) -> Date {
        let day = self.zone.to_datetime(played).date();
        if day > self.date { Date::MIN } else { day }
    }
}

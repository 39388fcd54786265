//! Dates. All are in UTC, so that everyone gets the same daily deal at the same time.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

/// The UTC date. It prints as `2026-01-31`.
pub fn date(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

/// The seed of the daily deal: the digits of the UTC date, such as 20260131.
pub fn daily_seed(time: Timestamp) -> u64 {
    let date = date(time);
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
        .map(|number| u64::from(number.unsigned_abs()));
    year * 10_000 + month * 100 + day
}

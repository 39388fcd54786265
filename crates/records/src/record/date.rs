//! Dates, and the seed that each of them deals.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};

/// The first date that has a deal. Before it, the digits of two years would be alike.
pub const FIRST_DATE: Date = Date::constant(1, 1, 1);

/// The UTC date. It prints as `2026-01-31`.
pub fn date(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

/// The date in `zone`.
pub fn local_date(time: Timestamp, zone: &TimeZone) -> Date {
    zone.to_datetime(time).date()
}

/// Reads a date that has a deal, written as `2026-01-31` and in no other way.
pub fn parse_date(text: &str) -> Option<Date> {
    let date: Date = text.parse().ok()?;
    (date >= FIRST_DATE && date.to_string() == text).then_some(date)
}

/// The seed of a daily deal: the digits of its date, such as 20260131.
pub fn daily_seed(date: Date) -> u64 {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
        .map(|number| u64::from(number.unsigned_abs()));
    year * 10_000 + month * 100 + day
}

//! Dates, the seed that each of them deals, and the day of a daily game.

use std::cmp::Ordering;
use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use model::notation::ParseError;

use super::reader::{Reader, flag};

/// The first date that has a deal. A year before it would have the same seeds as a later one.
pub const FIRST_DATE: Date = Date::constant(1, 1, 1);

const DAY: &str = "day";
const LATE: &str = "late";

/// The day that a daily game belongs to. It is settled at the start, so no later time zone changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// The date that deals it.
    pub date: Date,
    /// Whether that date was over for the player when they began.
    pub is_late: bool,
}

impl Day {
    /// The deal of `date`, begun `today`; `None` if that date is still to come.
    pub fn begin(date: Date, today: Date) -> Option<Self> {
        match date.cmp(&today) {
            Ordering::Less => Some(Self { date, is_late: true }),
            Ordering::Equal => Some(Self { date, is_late: false }),
            Ordering::Greater => None,
        }
    }

    /// The day that a record notes, if it notes one.
    pub(crate) fn read(reader: &mut Reader) -> Result<Option<Self>, ParseError> {
        let Some(date) = reader.optional_field(DAY, parse_date)? else { return Ok(None) };
        let is_late = reader.optional_field(LATE, flag)?.unwrap_or(false);
        Ok(Some(Self { date, is_late }))
    }

    /// Checks that a record with this day was dealt from its seed.
    pub(crate) fn check(self, seed: Option<u64>, reader: &Reader) -> Result<(), ParseError> {
        let own_seed = daily_seed(self.date);
        if seed == Some(own_seed) {
            return Ok(());
        }
        Err(reader.field_error(DAY, format!("the deal of {} is seed {own_seed}", self.date)))
    }

    pub(crate) fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{DAY}: {}", self.date)?;
        if self.is_late {
            writeln!(f, "{LATE}: yes")?;
        }
        Ok(())
    }
}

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

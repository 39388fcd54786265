//! The day of a daily game, and its lines in a record.

use std::cmp::Ordering;
use std::fmt;

use jiff::civil::Date;
use model::notation::ParseError;

use super::date::{daily_seed, parse_date};
use super::reader::{Reader, flag};

const DAY: &str = "day";
const LATE: &str = "late";

/// Whose deal a daily game is. It is settled at the start, so no later time zone changes it.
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

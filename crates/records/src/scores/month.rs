//! A month of the calendar.

use jiff::ToSpan;

use crate::record::{Date, parse_date};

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

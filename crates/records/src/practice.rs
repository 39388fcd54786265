//! Trying one's mistakes again.

use std::fmt;

use model::notation::{ParseError, natural};
use model::{Certainty, Mistake, Reason, Review};

use crate::record::Date;
use crate::record::reader::Reader;

const PRACTICE: &str = "practice";

/// A mistake that comes back until it is put right without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    /// How many moves came before it.
    pub index: usize,
    /// The day on which it was last missed, or helped with.
    pub missed: Option<Date>,
}

impl Practice {
    /// The clear mistakes of `review`: those that are proved, or have a cause that can be named.
    pub fn of(review: &Review) -> Vec<Self> {
        let is_clear = |mistake: &&Mistake| {
            mistake.certainty == Certainty::Proved
                || mistake.lost_clearing == Some(Certainty::Proved)
                || mistake.reason != Reason::ScoresMore
        };
        let clear = review.mistakes.iter().filter(is_clear);
        clear.map(|mistake| Self { index: mistake.index, missed: None }).collect()
    }

    /// A day after `today` was noted before the clock was set back, and holds nothing up.
    pub fn is_due(self, today: Date) -> bool {
        self.missed != Some(today)
    }

    pub(crate) fn read_all(reader: &mut Reader) -> Result<Vec<Self>, ParseError> {
        let mut all = Vec::new();
        while let Some(practice) = reader.optional_field(PRACTICE, Self::parse)? {
            all.push(practice);
        }
        Ok(all)
    }

    fn parse(text: &str) -> Option<Self> {
        let (number, missed) = match text.split_once(" missed ") {
            Some((number, day)) => (number, Some(day.parse().ok()?)),
            None => (text, None),
        };
        Some(Self { index: natural::<usize>(number)?.checked_sub(1)?, missed })
    }
}

/// Its line in a record.
impl fmt::Display for Practice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PRACTICE}: {}", self.index + 1)?;
        self.missed.map_or(Ok(()), |day| write!(f, " missed {day}"))
    }
}

/// How many mistakes have yet to be put right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PracticeCount {
    pub today: usize,
    pub later: usize,
}

/// One of the mistakes that are tried in a row.
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    /// Its better move stays hidden until the player has found it or asks for it.
    pub mistake: Mistake,
    /// Which of them it is, from 1.
    pub number: usize,
    /// How many they are.
    pub total: usize,
}

impl Exercise {
    /// Whether another follows.
    pub fn has_next(&self) -> bool {
        self.number < self.total
    }
}

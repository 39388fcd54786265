//! The words for the rows that a reader skipped.

use std::fmt;

use model::notation::{ParseError, ParseErrorKind as Kind};

use crate::limits::MAX_FACE_CHARS;
use crate::report::{Fault, Tallies, Tally};

/// What the row has, such as `an empty side`.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("an empty side"),
            Self::Picture => f.write_str("a side that is only a picture"),
            Self::Sound => f.write_str("a side that is only a sound"),
            Self::TooLong => write!(f, "a side of more than {MAX_FACE_CHARS} characters"),
            Self::LostLetter => f.write_str("a lost letter (U+FFFD)"),
            Self::Repeated => f.write_str("a pair that is there already"),
        }
    }
}

/// The error for a file of which no row is a pair.
pub(crate) fn no_pairs(skipped: &Tallies<Fault>) -> ParseError {
    let Some(Tally { first, line, .. }) = skipped.kinds().first() else {
        return ParseError::new(Kind::NoBoard, "no pairs: write one a line, such as dog,chien");
    };
    let cause = match skipped.total() {
        1 => format!("no pairs: the only row has {first}"),
        rows => format!("no pairs: all {rows} rows were skipped, this first one for {first}"),
    };

    ParseError::new(Kind::NoBoard, cause).on_line(*line)
}

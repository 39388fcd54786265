//! The formats of a record, and the first line, which names one.

use std::fmt;

use super::reader::Reader;
use crate::notation::{ParseError, ParseErrorKind, natural};

const MAGIC: &str = "samegame record ";

/// Each holds all that the ones before it hold. It prints as the first line of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Format {
    /// Fixed lines in a fixed order.
    One = 1,
    /// More such lines, for memory's players and decks.
    Two = 2,
    /// Any keys in any order.
    Three = 3,
}

impl Format {
    pub(super) fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let number = reader.next().and_then(|line| natural(line.strip_prefix(MAGIC)?));
        match number {
            None | Some(0) => {
                Err(reader.error(format!("not a record: it must start with '{MAGIC}1'")))
            }
            Some(1) => Ok(Self::One),
            Some(2) => Ok(Self::Two),
            Some(3) => Ok(Self::Three),
            Some(number) => Err(too_new(reader, number)),
        }
    }
}

/// The error, on the line that was read last, for a format that this version cannot read.
pub(super) fn too_new(reader: &Reader, number: u32) -> ParseError {
    let cause = format!("record format {number} is from a newer version of samegame");
    reader.error_of_kind(ParseErrorKind::NewerFormat, cause)
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{MAGIC}{}", *self as u32)
    }
}

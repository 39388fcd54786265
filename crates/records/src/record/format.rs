//! The first line of a record, which gives the number of its format.

use model::notation::{ParseError, ParseErrorKind, natural};

use super::reader::Reader;

const BEFORE_NUMBER: &str = "samegame record ";

/// The first line of every record that is written.
pub(super) const FIRST_LINE: &str = "samegame record 3";

/// A format that some release has written. Each can hold all that the ones before it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let number = reader.next().and_then(|line| natural(line.strip_prefix(BEFORE_NUMBER)?));
        match number {
            None | Some(0) => {
                Err(reader.error(format!("not a record: it must start with '{FIRST_LINE}'")))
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

//! The formats of a record, and the first line, which names one.

use model::notation::{ParseError, ParseErrorKind, natural};

use super::reader::Reader;

const MAGIC: &str = "samegame record ";

/// The first line of every record that is written.
pub(crate) const FIRST_LINE: &str = "samegame record 3";

/// Each holds all that the ones before it hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// Fixed lines in a fixed order.
    One = 1,
    /// More such lines, for memory's players and decks.
    Two = 2,
    /// Any keys in any order.
    Three = 3,
}

impl Format {
    pub(crate) fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let number = reader.next().and_then(|line| natural(line.strip_prefix(MAGIC)?));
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
pub(crate) fn too_new(reader: &Reader, number: u32) -> ParseError {
    let cause = format!("record format {number} is from a newer version of samegame");
    reader.error_of_kind(ParseErrorKind::NewerFormat, cause)
}

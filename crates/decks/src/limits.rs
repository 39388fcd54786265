//! How much of a file is read, so that time and memory are bounded.

use model::notation::{ParseError, ParseErrorKind};

pub(crate) const MIB: usize = 1 << 20;
/// The size of the largest deck file, in bytes.
pub const MAX_DECK_BYTES: usize = 64 * MIB;
/// The most characters on one face.
pub const MAX_FACE_CHARS: usize = 2000;

/// The most rows that are not empty.
pub(crate) const MAX_ROWS: usize = 1_000_000;
/// The most lines, the empty ones and those within quotes included.
pub(crate) const MAX_LINES: usize = 10 * MAX_ROWS;
/// The first rows, from which the separator and the header are guessed.
pub(crate) const SAMPLE_ROWS: usize = 1000;
/// The columns that are looked at.
pub(crate) const MAX_COLUMNS: usize = 1000;
/// A longer field counts as too long for a face, whatever markup it holds.
pub(crate) const MAX_FIELD_BYTES: usize = 16 * MIB;
/// The start of a field that is shown, in bytes.
pub(crate) const SHOWN_BYTES: usize = 400;

/// The error for a deck that has more than `limit` of `unit` by `line`.
pub(crate) fn past_limit(limit: usize, unit: &str, line: usize) -> ParseError {
    let cause = format!("the deck is past the limit of {limit} {unit}");
    ParseError::new(ParseErrorKind::TooLarge, cause).on_line(line)
}

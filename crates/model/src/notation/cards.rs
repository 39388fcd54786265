//! Memory layouts.

use super::ParseErrorKind as Kind;
use super::headers::check_header;
use super::sheet::{Dialect, Sheet, content};
use super::text::{decode_with_blanks, excerpt, natural};
use super::{MAX_BOARD_BYTES, ParseError, Reading};
use crate::SetupError;
use crate::memory::MemoryBoard;

const CARDS: Dialect =
    Dialect { max_side: MemoryBoard::MAX_SIDE, is_cell_letter: |_| false, packs: false };

/// The highest value that fits on a drawn card.
const MAX_VALUE: u16 = 999;

/// Reads a memory layout: rows of separated numbers from 0 to 999.
///
/// # Errors
///
/// A field that is no such number, a value that is not on exactly two cards, rows of different
/// lengths, no board, a board past 10×10, or more than [`MAX_BOARD_BYTES`].
///
/// ```
/// let layout = model::notation::read_layout(b"1 2\n2 1\n")?.board;
/// assert!(layout.matches(model::Position::new(0, 0), model::Position::new(1, 1)));
/// # Ok::<(), model::notation::ParseError>(())
/// ```
pub fn read_layout(bytes: &[u8]) -> Result<Reading<MemoryBoard>, ParseError> {
    let text = decode_with_blanks(bytes, MAX_BOARD_BYTES)?;
    let (lines, notes) = content(&text, &CARDS)?;
    let mut sheet = Sheet::new(&lines, notes, &CARDS)?;
    let header = sheet.strip_headers(true)?;
    let (size, values) = sheet.cells(&CARDS, card_value)?;
    check_header(header, size.cols())?;
    let board = MemoryBoard::with_values(size, &values).map_err(|error| {
        let last_card = match error {
            SetupError::Unpaired { value, .. } => values.iter().rposition(|&other| other == value),
            _ => None,
        };
        match last_card {
            Some(index) => sheet.rows[index / size.cols()]
                .error(Kind::Unpaired, error)
                .in_cell(index % size.cols()),
            None => ParseError::new(Kind::Shape, error),
        }
    })?;
    Ok(Reading { board, notes: sheet.notes })
}

pub(crate) fn card_value(field: &str) -> Result<u16, String> {
    natural(field).filter(|&value| value <= MAX_VALUE).ok_or_else(|| match field {
        "" => "an empty cell, but every cell needs a card".to_string(),
        _ => format!(
            "unknown card '{}' (cards are separated numbers from 0 to {MAX_VALUE})",
            excerpt(field)
        ),
    })
}

//! Memory layouts.

use super::grid::rows::Row;
use super::grid::{self, Dialect, Parsed, cells, headers};
use super::notes::Notes;
use super::text::{excerpt, natural};
use super::{ParseError, ParseErrorKind as Kind, Reading};
use crate::SetupError;
use crate::memory::MemoryBoard;

/// The highest value that fits on a drawn card.
const MAX_VALUE: u16 = 999;

/// Reads a memory layout: rows of separated numbers from 0 to 999.
///
/// # Errors
///
/// A field that is no such number, a value that is not on exactly two cards, rows of different
/// lengths, no board or several, a board past 10×10, or more than [`MAX_BOARD_BYTES`](super::MAX_BOARD_BYTES).
///
/// ```
/// let layout = model::notation::read_layout(b"1 2\n2 1\n")?.board;
/// assert!(layout.matches(model::Position::new(0, 0), model::Position::new(1, 1)));
/// # Ok::<(), model::notation::ParseError>(())
/// ```
pub fn read_layout(bytes: &[u8]) -> Result<Reading<MemoryBoard>, ParseError> {
    grid::only(read_layouts(bytes)?)
}

/// Reads every layout of a file that holds one or more.
///
/// # Errors
///
/// Those of [`read_layout`], for any of them.
pub fn read_layouts(bytes: &[u8]) -> Result<Vec<Reading<MemoryBoard>>, ParseError> {
    grid::read_all(bytes, &Dialect::CARDS, |lines, has_tabs| {
        grid::read(lines, has_tabs, &Dialect::CARDS, parse)
    })
}

fn parse(rows: &[Row]) -> Result<Parsed<MemoryBoard>, ParseError> {
    let (rows, header) = headers::strip(rows, true)?;
    let (size, values) = cells::read(&rows, &Dialect::CARDS, card_value)?;
    header.map_or(Ok(()), |header| header.check(size.cols()))?;
    let board = MemoryBoard::with_values(size, &values).map_err(|error| {
        let last_card = match error {
            SetupError::Unpaired { value, .. } => values.iter().rposition(|&other| other == value),
            _ => None,
        };
        match last_card {
            Some(index) => {
                rows[index / size.cols()].error(Kind::Unpaired, error).in_cell(index % size.cols())
            }
            None => ParseError::new(Kind::Shape, error),
        }
    })?;
    Ok(Parsed {
        board,
        size,
        check_cell: |field| card_value(field).map(drop),
        notes: Notes::default(),
    })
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

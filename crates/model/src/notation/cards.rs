//! Memory layouts.

use super::grid::headers::Symbols;
use super::grid::rows::Rectangle;
use super::grid::{Dialect, Parsed, Row, headers, rows};
use super::reading::Notes;
use super::text::{excerpt, natural};
use super::{ParseError, ParseErrorKind as Kind, Reading, grid};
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
    grid::only_board(read_layouts(bytes)?)
}

/// Reads every layout of a file that holds one or more.
///
/// # Errors
///
/// Those of [`read_layout`], for any of them.
pub fn read_layouts(bytes: &[u8]) -> Result<Vec<Reading<MemoryBoard>>, ParseError> {
    grid::read_file(bytes, &Dialect::CARDS, |lines| {
        grid::read_board(lines, &Dialect::CARDS, parse_rows)
    })
}

fn parse_rows(rows: &[Row]) -> Result<Parsed<MemoryBoard>, ParseError> {
    let body = headers::strip(rows, Symbols::Numbers)?;
    let values = rows::rectangle(&body.rows, &Dialect::CARDS, card_value)?;
    body.check_width(values.size.cols())?;
    let board = MemoryBoard::with_values(values.size, &values.cells)
        .map_err(|error| locate(error, &values, &body.rows))?;
    Ok(Parsed { board, size: values.size, check_cell: check_card, notes: Notes::default() })
}

/// Blames a value that is not on exactly two cards on the last card that has it.
fn locate(error: SetupError, values: &Rectangle<u16>, rows: &[Row]) -> ParseError {
    if let SetupError::Unpaired { value, .. } = error
        && let Some(index) = values.cells.iter().rposition(|&other| other == value)
    {
        let row = index / values.size.cols();
        let col = index % values.size.cols();
        return rows[row].error(Kind::Unpaired, error).in_cell(col);
    }
    ParseError::new(Kind::Shape, error)
}

/// The value that `field` gives a card.
///
/// # Errors
///
/// Why it gives none.
pub fn card_value(field: &str) -> Result<u16, String> {
    match natural(field) {
        Some(value) if value <= MAX_VALUE => Ok(value),
        _ if field.is_empty() => Err("an empty cell, but every cell needs a card".to_string()),
        _ => Err(format!(
            "unknown card '{}' (cards are separated numbers from 0 to {MAX_VALUE})",
            excerpt(field)
        )),
    }
}

fn check_card(field: &str) -> Result<(), String> {
    card_value(field)?;
    Ok(())
}

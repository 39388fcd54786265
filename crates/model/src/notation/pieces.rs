//! SameGame boards, in letters or in digits.

use std::str::FromStr;

use super::headers::{check_header, is_counting};
use super::sheet::{PIECES, Row, Sheet, characters, content};
use super::text::{decode_with_blanks, excerpt, natural};
use super::{MAX_BOARD_BYTES, ParseError, Reading, tatham};
use crate::{Board, Piece, Size};

/// Reads a SameGame board: a grid of letters or digits, or a game ID from Simon Tatham's Same Game.
///
/// # Errors
///
/// An unknown piece, rows of different lengths, no board, a board past 1000×1000, or more than
/// [`MAX_BOARD_BYTES`].
///
/// ```
/// let reading = model::notation::read_board(b"My board\r\nr,,g\r\nb,b,y\r\n")?;
/// assert_eq!(reading.board.to_string(), "R X G\nB B Y\n");
/// assert_eq!(reading.notes, ["line 1: skipped the title 'My board'"]);
/// # Ok::<(), model::notation::ParseError>(())
/// ```
pub fn read_board(bytes: &[u8]) -> Result<Reading<Board>, ParseError> {
    let text = decode_with_blanks(bytes, MAX_BOARD_BYTES)?;
    let (lines, notes) = content(&text, &PIECES)?;
    if let Some(reading) = tatham::read(&lines) {
        return reading;
    }
    let mut sheet = Sheet::new(&lines, notes, &PIECES)?;
    let digits = is_in_digits(&sheet.rows);
    let header = sheet.strip_headers(digits)?;
    if digits && header.is_none() {
        note_counting_row(&mut sheet);
    }
    sheet.rows.iter_mut().for_each(unpack);
    let (size, cells) = sheet.cells(&PIECES, if digits { digit } else { piece_letter })?;
    check_header(header, size.cols())?;
    note_blank_edges(&mut sheet, size);
    let board = Board::from_fn(size, |at| cells[at.row * size.cols() + at.col]);
    Ok(Reading { board, notes: sheet.notes })
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_board(text.as_bytes()).map(|reading| reading.board)
    }
}

/// Goes by the majority, so that one typo is blamed and not the rest of the board.
fn is_in_digits(rows: &[Row]) -> bool {
    let (mut letters, mut digits) = (0, 0);
    for row in rows.iter().skip(usize::from(rows.len() > 1 && rows[0].could_be_header())) {
        // The first of several fields may be a row number.
        let numbered = row.fields.len() > 1 && natural::<usize>(row.fields[0]).is_some();
        for character in
            row.fields.iter().skip(usize::from(numbered)).flat_map(|field| field.chars())
        {
            letters += usize::from(
                (PIECES.is_cell_letter)(character)
                    && !character.eq_ignore_ascii_case(&Piece::EMPTY_LETTER),
            );
            digits += usize::from(character.is_ascii_digit());
        }
    }
    letters == 0 || digits > letters
}

fn unpack(row: &mut Row) {
    if let [packed] = row.fields[..]
        && !matches!(packed, "" | "-1")
    {
        // Cut after each character, except the sign of a -1.
        let mut rest = packed;
        let cells = std::iter::from_fn(|| {
            let cell = if rest.starts_with("-1") { &rest[..2] } else { characters(rest).next()? };
            rest = &rest[cell.len()..];
            Some(cell)
        });
        row.fields = cells.take(Size::MAX_SIDE + 1).collect();
    }
}

fn is_empty_cell(field: &str) -> bool {
    matches!(field, "" | "X" | "x" | "." | "_" | "-")
}

pub(crate) fn piece_letter(field: &str) -> Result<Option<Piece>, String> {
    match field.parse().ok().and_then(Piece::from_letter) {
        Some(piece) => Ok(Some(piece)),
        None if is_empty_cell(field) => Ok(None),
        None => Err(format!(
            "unknown piece '{}' (the pieces are R G B Y P C, and X is empty)",
            excerpt(field)
        )),
    }
}

fn digit(field: &str) -> Result<Option<Piece>, String> {
    match natural::<usize>(field)
        .filter(|_| field.len() == 1)
        .and_then(|index| Piece::ALL.get(index))
    {
        Some(&piece) => Ok(Some(piece)),
        None if field == "-1" || is_empty_cell(field) => Ok(None),
        None => Err(format!(
            "unknown piece '{}' (a board is all letters, R G B Y P C X, or all digits, 0 to 5 and -1)",
            excerpt(field)
        )),
    }
}

fn note_counting_row(sheet: &mut Sheet) {
    if let Some(row) = sheet
        .rows
        .first()
        .filter(|row| row.fields.len() > 1 && is_counting(row.fields.iter().copied()))
    {
        sheet.notes.push(format!(
            "line {}: read as pieces, though it counts like column numbers",
            row.line
        ));
    }
}

/// A stray separator on every line, or a spare spreadsheet row, makes the board larger than meant.
fn note_blank_edges(sheet: &mut Sheet, size: Size) {
    let blank_rows =
        sheet.rows.iter().filter(|row| row.fields.iter().all(|field| field.is_empty()));
    let notes =
        blank_rows.take(1).map(|row| format!("line {}: read as a row of empty cells", row.line));
    sheet.notes.extend(notes);
    for (side, col) in [("first", 0), ("last", size.cols() - 1)] {
        if sheet.rows.iter().all(|row| row.fields[col].is_empty()) {
            sheet.notes.push(format!(
                "the {side} field of every row is blank: read as a column of empty cells"
            ));
        }
    }
}

//! SameGame boards, in letters or in digits.

use std::str::FromStr;

use super::grid::headers::{self, could_be_header, is_counting};
use super::grid::rows::{Row, characters};
use super::grid::{self, Dialect, Line, LineKind, Parsed, cells};
use super::notes::Notes;
use super::text::{excerpt, natural};
use super::{ParseError, ParseErrorKind as Kind, Reading, tatham};
use crate::{Board, Piece, Size};

/// Reads a SameGame board: a grid of letters or digits, or a game ID from Simon Tatham's Same Game.
///
/// # Errors
///
/// An unknown piece, rows of different lengths, no board or several, a board past 1000×1000, or more than
/// [`MAX_BOARD_BYTES`](super::MAX_BOARD_BYTES).
///
/// ```
/// let reading = model::notation::read_board(b"My board\r\nr,,g\r\nb,b,y\r\n")?;
/// assert_eq!(reading.board.to_string(), "R X G\nB B Y\n");
/// assert_eq!(reading.notes, ["line 1: skipped the title 'My board'"]);
/// # Ok::<(), model::notation::ParseError>(())
/// ```
pub fn read_board(bytes: &[u8]) -> Result<Reading<Board>, ParseError> {
    grid::only(read_boards(bytes)?)
}

/// Reads every board of a file that holds one or more, such as a test set.
///
/// # Errors
///
/// Those of [`read_board`], for any of them.
///
/// ```
/// let boards = model::notation::read_boards(b"RG\nGG\n\nBB\nBR\n")?;
/// assert_eq!((boards.len(), boards[1].line), (2, 4));
/// # Ok::<(), model::notation::ParseError>(())
/// ```
pub fn read_boards(bytes: &[u8]) -> Result<Vec<Reading<Board>>, ParseError> {
    grid::read_all(bytes, &Dialect::PIECES, |lines, has_tabs| {
        read_game_id(lines).unwrap_or_else(|| grid::read(lines, has_tabs, &Dialect::PIECES, parse))
    })
}

/// `None` if no line is a game ID.
fn read_game_id(lines: &[Line]) -> Option<Result<Reading<Board>, ParseError>> {
    let id = lines.iter().find(|line| line.kind == LineKind::Id)?;
    let mut notes = Notes::default();
    for line in lines.iter().filter(|line| !line.text.trim().is_empty()) {
        match line.kind {
            LineKind::Title if line.number < id.number => {
                notes.add(line.number, &grid::skipped_title(line.text.trim()))
            }
            LineKind::Title | LineKind::Row => {
                return Some(Err(line.error(
                    Kind::SeveralBoards,
                    "text beside a game ID, which must be on one line",
                )));
            }
            _ => {}
        }
    }
    let reading =
        |board| Reading { board, line: id.number, notes: grid::with_skipped(lines, notes) };
    Some(tatham::read(&id.text)?.map(reading).map_err(|error| error.on_line(id.number)))
}

fn parse(rows: &[Row]) -> Result<Parsed<Board>, ParseError> {
    let digits = is_in_digits(rows);
    let (mut rows, header) = headers::strip(rows, digits)?;
    let notes = doubts(&rows, digits && header.is_none());
    rows.iter_mut().for_each(unpack);
    let (size, cells) =
        cells::read(&rows, &Dialect::PIECES, if digits { digit } else { piece_letter })?;
    header.map_or(Ok(()), |header| header.check(size.cols()))?;
    Ok(Parsed {
        board: Board::from_fn(size, |at| cells[at.row * size.cols() + at.col]),
        size,
        check_cell: if digits {
            |field| digit(field).map(drop)
        } else {
            |field| piece_letter(field).map(drop)
        },
        notes,
    })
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
    for row in rows.iter().skip(usize::from(rows.len() > 1 && could_be_header(&rows[0]))) {
        // The first of several fields may be a row number.
        let numbered = row.fields.len() > 1 && natural::<usize>(row.fields[0]).is_some();
        for character in
            row.fields.iter().skip(usize::from(numbered)).flat_map(|field| field.chars())
        {
            letters += usize::from(
                (Dialect::PIECES.is_cell_letter)(character)
                    && !character.eq_ignore_ascii_case(&Piece::EMPTY_LETTER),
            );
            digits += usize::from(character.is_ascii_digit());
        }
    }
    letters == 0 || digits > letters
}

fn unpack(row: &mut Row) {
    // A row that is copied from a list of strings keeps its comma.
    if matches!(row.fields[..], [packed, ""] if packed.len() > 1 && packed != "-1") {
        row.fields.pop();
    }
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

/// A note for each thing that is read as cells, and may have been meant otherwise.
fn doubts(rows: &[Row], may_count: bool) -> Notes {
    let mut notes = Notes::default();
    let Some(first) = rows.first() else { return notes };
    if may_count && first.fields.len() > 1 && is_counting(first.fields.iter().copied()) {
        notes.add(first.line, "read as pieces, though it counts like column numbers");
    }
    if may_count
        && rows.len() > 2
        && first.fields.len() > 1
        && is_counting(rows.iter().filter_map(|row| row.fields.first().copied()))
    {
        notes.add(
            first.line,
            "the first column is read as pieces, though it counts like row numbers",
        );
    }
    // A spare row of a spreadsheet, or a rule.
    let is_blank =
        |row: &Row| row.fields.iter().all(|field| field.chars().all(|c| c == '-' || c == '_'));
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| is_blank(row)) {
        let is_inside = index > 1 && index + 2 < rows.len();
        let advice =
            if is_inside { "; if it stands between two boards, leave the line empty" } else { "" };
        notes.add(row.line, &format!("read as a row of empty cells{advice}"));
    }
    // A stray separator on every line.
    for column in 0..first.fields.len() {
        if rows.iter().all(|row| row.fields.get(column) == Some(&"")) {
            notes.add(
                first.line,
                &format!(
                    "field {} of every row is blank: read as a column of empty cells",
                    column + 1
                ),
            );
        }
    }
    notes
}

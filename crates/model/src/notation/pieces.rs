//! SameGame boards, in letters or in digits.

use std::str::FromStr;

use super::grid::headers::Symbols;
use super::grid::rows::Rectangle;
use super::grid::{CheckCell, Dialect, Line, LineKind, Parsed, Row, headers, rows};
use super::reading::Notes;
use super::tatham::GameId;
use super::text::{excerpt, natural};
use super::{ParseError, ParseErrorKind as Kind, Reading, grid, reading};
use crate::{Board, Piece, Size};

/// An empty cell on a board of digits. It is the only cell of two characters.
const EMPTY_NUMBER: &str = "-1";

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
    grid::only_board(read_boards(bytes)?)
}

/// Reads every board of a file that holds one or more, such as a test set.
///
/// # Errors
///
/// Those of [`read_board`], for any of them.
///
/// ```
/// let boards = model::notation::read_boards(b"RG\nGG\n\nBB\nBR\n")?;
/// assert_eq!(boards.len(), 2);
/// assert_eq!(boards[1].line, 4);
/// # Ok::<(), model::notation::ParseError>(())
/// ```
pub fn read_boards(bytes: &[u8]) -> Result<Vec<Reading<Board>>, ParseError> {
    grid::read_file(bytes, &Dialect::PIECES, read_lines)
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_board(text.as_bytes()).map(|reading| reading.board)
    }
}

/// Reads the lines of one board.
fn read_lines(lines: &[Line]) -> Result<Reading<Board>, ParseError> {
    if let Some(line) = lines.iter().find(|line| line.kind == LineKind::GameId)
        && let Some(id) = GameId::split(&line.text)
    {
        let notes = notes_beside_game_id(lines, line.number)?;
        let board = id.board().map_err(|error| error.on_line(line.number))?;
        return Ok(Reading { board, line: line.number, notes: notes.sentences() });
    }
    grid::read_board(lines, &Dialect::PIECES, parse_rows)
}

/// Titles may stand above a game ID. Any other text may be a part of it that was wrapped.
fn notes_beside_game_id(lines: &[Line], id_line: usize) -> Result<Notes, ParseError> {
    let mut notes = Notes::default();
    for line in lines.iter().filter(|line| !line.text.trim().is_empty()) {
        match line.kind {
            LineKind::Title if line.number < id_line => {
                notes.add_title(line.number, &line.text);
            }
            LineKind::Title | LineKind::Row => {
                let cause = "text beside a game ID, which must be on one line";
                return Err(line.error(Kind::SeveralBoards, cause));
            }
            _ => {}
        }
    }
    notes.add_skipped_lines(lines);
    Ok(notes)
}

fn parse_rows(rows: &[Row]) -> Result<Parsed<Board>, ParseError> {
    let symbols = prevailing_symbols(rows);
    let mut body = headers::strip(rows, symbols)?;
    let notes = reading::doubts_about(&body, symbols);
    for row in &mut body.rows {
        unpack(row);
    }

    let read_cell = match symbols {
        Symbols::Letters => piece_letter,
        Symbols::Numbers => piece_digit,
    };
    let check_cell: CheckCell = match symbols {
        Symbols::Letters => |field| piece_letter(field).map(|_| ()),
        Symbols::Numbers => |field| piece_digit(field).map(|_| ()),
    };
    let Rectangle { size, cells } = rows::rectangle(&body.rows, &Dialect::PIECES, read_cell)?;
    body.check_width(size.cols())?;
    let board = Board::from_fn(size, |at| cells[at.row * size.cols() + at.col]);
    Ok(Parsed { board, size, check_cell, notes })
}

/// Goes by the majority, so that one typo is blamed and not the rest of the board. What may be
/// row or column numbers has no vote, and nor has `X`, which is an empty cell in either kind.
fn prevailing_symbols(rows: &[Row]) -> Symbols {
    let rows = match rows {
        [top, below @ ..] if !below.is_empty() && headers::counts_columns(top) => below,
        _ => rows,
    };
    let mut letters = 0;
    let mut digits = 0;
    for row in rows {
        let fields = if row.starts_with_number() { &row.fields[1..] } else { &row.fields[..] };
        for character in fields.iter().flat_map(|field| field.chars()) {
            if character.is_ascii_digit() {
                digits += 1;
            } else if Piece::from_letter(character).is_some() {
                letters += 1;
            }
        }
    }
    if letters == 0 || digits > letters { Symbols::Numbers } else { Symbols::Letters }
}

/// Splits a row without separators, such as `RGB` or `0-12`, into its cells.
fn unpack(row: &mut Row) {
    let packed = match row.fields[..] {
        [field] if !field.is_empty() => field,
        // A row that is copied from a list of strings keeps its comma, as in `"RGB",`. After a
        // single cell, a comma does add an empty one.
        [field, ""] if field.len() > 1 && field != EMPTY_NUMBER => field,
        _ => return,
    };
    row.fields.clear();
    let mut rest = packed;
    // One cell more than fits is enough to refuse the row.
    while row.fields.len() <= Size::MAX_SIDE
        && let Some(character) = rest.chars().next()
    {
        let is_empty_number = rest.starts_with(EMPTY_NUMBER);
        let length = if is_empty_number { EMPTY_NUMBER.len() } else { character.len_utf8() };
        row.fields.push(&rest[..length]);
        rest = &rest[length..];
    }
}

fn is_empty_cell(field: &str) -> bool {
    matches!(field, "" | "X" | "x" | "." | "_" | "-")
}

/// The cell that `field` stands for on a board of letters.
///
/// # Errors
///
/// Why it stands for none.
pub fn piece_letter(field: &str) -> Result<Option<Piece>, String> {
    if let Ok(letter) = field.parse()
        && let Some(piece) = Piece::from_letter(letter)
    {
        return Ok(Some(piece));
    }
    if is_empty_cell(field) {
        return Ok(None);
    }
    let field = excerpt(field);
    Err(format!("unknown piece '{field}' (the pieces are R G B Y P C, and X is empty)"))
}

/// The same on a board of digits, where 0 is the first colour.
fn piece_digit(field: &str) -> Result<Option<Piece>, String> {
    if field.len() == 1
        && let Some(index) = natural::<usize>(field)
        && let Some(&piece) = Piece::ALL.get(index)
    {
        return Ok(Some(piece));
    }
    if field == EMPTY_NUMBER || is_empty_cell(field) {
        return Ok(None);
    }
    Err(format!(
        "unknown piece '{}' (a board is all letters, R G B Y P C X, or all digits, 0 to 5 and -1)",
        excerpt(field)
    ))
}

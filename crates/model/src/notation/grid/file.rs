//! From the bytes of a file to each of its boards.

use super::rows::TitledRows;
use super::{Dialect, Line, LineKind, Row, groups, headers, lines, rows, titles};
use crate::Size;
use crate::notation::reading::Notes;
use crate::notation::text::decode_with_blanks;
use crate::notation::{MAX_BOARD_BYTES, ParseError, ParseErrorKind as Kind, Reading};

/// Reads the lines of each board in the file with `read_board`. There is at least one.
pub(crate) fn read_file<T>(
    bytes: &[u8],
    dialect: &Dialect,
    read_board: impl Fn(&[Line]) -> Result<Reading<T>, ParseError>,
) -> Result<Vec<Reading<T>>, ParseError> {
    let text = decode_with_blanks(bytes, MAX_BOARD_BYTES)?;
    let lines = lines::read(&text, dialect)?;
    let groups = groups::split(&lines)?;

    let mut boards = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let name_board = |error| with_board_number(error, index + 1, groups.len());
        check_length(group, dialect).map_err(name_board)?;
        let (lines, footer_notes) = titles::split_off_footer(group, dialect).map_err(name_board)?;
        let mut reading = read_board(lines).map_err(name_board)?;
        reading.notes.extend(footer_notes.sentences());
        boards.push(reading);
    }
    Ok(boards)
}

/// Reads the lines of one board, with `parse_rows` for its rows.
pub(crate) fn read_board<T>(
    lines: &[Line],
    dialect: &Dialect,
    parse_rows: impl Fn(&[Row]) -> Result<Parsed<T>, ParseError>,
) -> Result<Reading<T>, ParseError> {
    let TitledRows { titles, rows } = rows::read(lines, dialect)?;
    let parsed = headers::parse(&rows, &parse_rows);
    if let Err(error) = &parsed
        && let Some(above) = rows_above_typo(&rows, error)
        && let Ok(board_above) = parse_rows(above)
    {
        // A title that is a row with a typo comes earlier in the file, so it is named first.
        titles::check(&titles, &board_above, dialect)?;
    }
    let parsed = parsed.map_err(|error| blame_title(error, &titles))?;
    titles::check(&titles, &parsed, dialect)?;

    let mut notes = parsed.notes;
    for title in &titles {
        notes.add_title(title.line, &title.text());
    }
    notes.add_skipped_lines(lines);
    Ok(Reading { board: parsed.board, line: rows[0].line, notes: notes.sentences() })
}

/// The one board of a file that may not hold more.
pub(crate) fn only_board<T>(mut boards: Vec<Reading<T>>) -> Result<Reading<T>, ParseError> {
    if let Some(second) = boards.get(1) {
        let cause = format!("the file holds {} boards, and the second starts here", boards.len());
        return Err(ParseError::new(Kind::SeveralBoards, cause).on_line(second.line));
    }
    Ok(boards.swap_remove(0))
}

/// Whether a text is a cell of some board, or why not.
pub(crate) type CheckCell = fn(&str) -> Result<(), String>;

/// A board that has been read from rows.
pub(crate) struct Parsed<T> {
    pub(crate) board: T,
    pub(crate) size: Size,
    /// How the cells of this board are written, to tell a title from a row with a typo.
    pub(crate) check_cell: CheckCell,
    pub(crate) notes: Notes,
}

/// Refuses a board with far too many lines, before any of them is split into fields.
fn check_length(group: &[Line], dialect: &Dialect) -> Result<(), ParseError> {
    let is_content = |line: &&Line| !matches!(line.kind, LineKind::Gap | LineKind::Rule);
    match group.iter().filter(is_content).nth(Dialect::CUTOFF) {
        Some(line) => Err(dialect.too_large(line.number)),
        None => Ok(()),
    }
}

fn with_board_number(error: ParseError, number: usize, boards: usize) -> ParseError {
    if boards == 1 {
        return error;
    }
    error.with_advice(&format!("this is board {number} of the {boards} in the file"))
}

/// The rows that tell the width of a board, if `error` is a typo further down and there are any.
///
/// ```text
/// ROOR    <- taken for a title
/// RRBB    <- this row
/// BBRO    <- the error
/// ```
fn rows_above_typo<'a>(rows: &'a [Row<'a>], error: &ParseError) -> Option<&'a [Row<'a>]> {
    if error.kind() != Kind::UnknownCell {
        return None;
    }
    let line = error.line()?;
    let start = if headers::is_size(&rows[0].text()) { 1 } else { 0 };
    let end = rows.partition_point(|row| row.line < line);
    if start < end { Some(&rows[start..end]) } else { None }
}

/// A card without a partner may have it on a line that was taken for a title.
fn blame_title(error: ParseError, titles: &[Row]) -> ParseError {
    match titles.last() {
        Some(title) if error.kind() == Kind::Unpaired => {
            error.with_advice(&format!("line {} was taken for a title", title.line))
        }
        _ => error,
    }
}

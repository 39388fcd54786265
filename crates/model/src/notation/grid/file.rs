//! From the bytes of a file to each of its boards.

use super::{Dialect, Line, LineKind, Tabs, groups, lines};
use crate::notation::text::decode_with_blanks;
use crate::notation::{MAX_BOARD_BYTES, ParseError, ParseErrorKind as Kind, Reading};

/// Reads the lines of each board in the file with `read_board`. There is at least one.
pub(crate) fn read_file<T>(
    bytes: &[u8],
    dialect: &Dialect,
    read_board: impl Fn(&[Line], Tabs) -> Result<Reading<T>, ParseError>,
) -> Result<Vec<Reading<T>>, ParseError> {
    let text = decode_with_blanks(bytes, MAX_BOARD_BYTES)?;
    let lines = lines::read(&text, dialect)?;
    let tabs = Tabs::in_file(&lines, dialect);
    let groups = groups::split(&lines, tabs)?;

    let mut boards = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let name_board = |error| with_board_number(error, index + 1, groups.len());
        check_length(group, dialect).map_err(name_board)?;
        boards.push(read_board(group, tabs).map_err(name_board)?);
    }
    Ok(boards)
}

/// The one board of a file that may not hold more.
pub(crate) fn only_board<T>(mut boards: Vec<Reading<T>>) -> Result<Reading<T>, ParseError> {
    if let Some(second) = boards.get(1) {
        let cause = format!("the file holds {} boards, and the second starts here", boards.len());
        return Err(ParseError::new(Kind::SeveralBoards, cause).on_line(second.line));
    }
    Ok(boards.swap_remove(0))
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

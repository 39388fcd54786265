//! The steps from a file to its boards, which are the same for pieces and for cards.
//!
//! | step | gives |
//! |---|---|
//! | `text::decode_with_blanks` | the text |
//! | [`lines`], with [`brackets`] | each line without its comment, and what kind of line it is |
//! | [`groups`] | the lines of each board |
//! | [`rows`] | the fields of each row |
//! | [`size_line`], [`headers`], [`titles`] | the rows without what stands around them |
//! | [`cells`] | a rectangle, from which `pieces.rs` or `cards.rs` makes a board |

mod brackets;
pub(super) mod cells;
mod dialect;
mod groups;
pub(super) mod headers;
mod line;
mod lines;
mod parsed;
pub(super) mod rows;
mod size_line;
mod titles;

pub(super) use dialect::Dialect;
pub(super) use line::{Line, LineKind};
pub(super) use parsed::Parsed;

use super::notes::Notes;
use super::text::{decode_with_blanks, excerpt};
use super::{MAX_BOARD_BYTES, ParseError, ParseErrorKind as Kind, Reading};
use rows::Row;

/// Reads the lines of each board in the file with `read_one`.
pub(super) fn read_all<T>(
    bytes: &[u8],
    dialect: &Dialect,
    read_one: impl Fn(&[Line], bool) -> Result<Reading<T>, ParseError>,
) -> Result<Vec<Reading<T>>, ParseError> {
    let text = decode_with_blanks(bytes, MAX_BOARD_BYTES)?;
    let lines = lines::read(&text, dialect)?;
    let has_tabs = rows::is_tab_separated(&lines, dialect);
    let groups = groups::split(&lines, has_tabs)?;
    let read = |(number, group)| {
        check_length(group, dialect).and_then(|()| read_one(group, has_tabs)).map_err(|error| {
            match groups.len() {
                1 => error,
                count => {
                    error.with_advice(&format!("this is board {number} of the {count} in the file"))
                }
            }
        })
    };
    (1..).zip(groups.iter().copied()).map(read).collect()
}

fn check_length(group: &[Line], dialect: &Dialect) -> Result<(), ParseError> {
    let mut content =
        group.iter().filter(|line| !matches!(line.kind, LineKind::Gap | LineKind::Rule));
    content.nth(Dialect::CUTOFF).map_or(Ok(()), |line| Err(dialect.too_large(line.number)))
}

/// The one board of a file.
pub(super) fn only<T>(mut boards: Vec<Reading<T>>) -> Result<Reading<T>, ParseError> {
    let Some(second) = boards.get(1) else { return Ok(boards.swap_remove(0)) };
    let cause = format!("the file holds {} boards, and the second starts here", boards.len());
    Err(ParseError::new(Kind::SeveralBoards, cause).on_line(second.line))
}

/// Reads the lines of one board, with `parse` for its rows.
pub(super) fn read<T>(
    lines: &[Line],
    has_tabs: bool,
    dialect: &Dialect,
    parse: impl Fn(&[Row]) -> Result<Parsed<T>, ParseError>,
) -> Result<Reading<T>, ParseError> {
    let (titles, rows) = rows::read(lines, has_tabs, dialect)?;
    let mut parsed = size_line::parse(&rows, parse).map_err(|error| match titles.last() {
        // The missing cards may be on it.
        Some(title) if error.kind() == Kind::Unpaired => {
            error.with_advice(&format!("line {} was taken for a title", title.line))
        }
        _ => error,
    })?;
    for title in &titles {
        titles::check(title, parsed.size.cols(), parsed.check_cell, dialect)?;
        parsed.notes.add(title.line, &skipped_title(title.fields.join(" ").trim()));
    }
    Ok(Reading {
        board: parsed.board,
        line: rows[0].line,
        notes: with_skipped(lines, parsed.notes),
    })
}

pub(super) fn skipped_title(title: &str) -> String {
    format!("skipped the title '{}'", excerpt(title))
}

/// `notes`, and one for each line that is neither a row nor a title but says something.
pub(super) fn with_skipped(lines: &[Line], mut notes: Notes) -> Vec<String> {
    for line in lines {
        match line.kind {
            LineKind::Spacer => notes.add(line.number, "skipped an empty row beside a title"),
            LineKind::Ignored | LineKind::Status => {
                notes.add(line.number, &format!("ignored '{}'", excerpt(line.text.trim())));
            }
            _ => {}
        }
    }
    notes.sentences()
}

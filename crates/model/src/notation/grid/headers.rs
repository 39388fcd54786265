//! Row and column numbers around a board.

use super::rows::Row;
use crate::notation::{ParseError, ParseErrorKind as Kind, natural};

/// A line of column numbers.
#[derive(Clone, Copy)]
pub(crate) struct Header {
    line: usize,
    columns: usize,
}

impl Header {
    /// Column numbers that do not fit the board mean that part of it is missing.
    pub(crate) fn check(self, width: usize) -> Result<(), ParseError> {
        if self.columns == width {
            return Ok(());
        }
        Err(ParseError::new(
            Kind::Shape,
            format!("{} column numbers above rows of {width}", self.columns),
        )
        .on_line(self.line))
    }
}

/// Whether the fields count up from 0 or 1.
pub(crate) fn is_counting<'a>(fields: impl IntoIterator<Item = &'a str>) -> bool {
    let mut numbers = fields.into_iter().map(natural::<usize>);
    let Some(Some(first @ 0..=1)) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
}

/// The fields after a blank corner, if there is one.
fn past_corner<'a>(row: &'a Row) -> &'a [&'a str] {
    row.fields.strip_prefix(&[""]).unwrap_or(&row.fields)
}

pub(crate) fn could_be_header(row: &Row) -> bool {
    is_counting(past_corner(row).iter().copied())
}

/// The rows without their numbers, and the column numbers if there were any.
///
/// Where cells are numbers too (`numeric`), headers need a `===` rule, a `|` frame or a blank
/// corner to tell them from cells.
pub(crate) fn strip<'a>(
    rows: &[Row<'a>],
    numeric: bool,
) -> Result<(Vec<Row<'a>>, Option<Header>), ParseError> {
    let [top, body @ ..] = rows else { return Ok((Vec::new(), None)) };
    let columns = past_corner(top).len();
    let counts_across = could_be_header(top) && !body.is_empty();
    let has_corner = counts_across
        && body.iter().all(|row| row.fields.len() == columns + 1)
        && is_counting(body.iter().map(|row| row.fields[0]));
    let header = (counts_across && (!numeric || has_corner || top.is_above_rule))
        .then_some(Header { line: top.line, columns });
    let mut rows = if header.is_some() { body } else { rows }.to_vec();
    let starts_with_number =
        |row: &Row| row.fields.len() > 1 && natural::<usize>(row.fields[0]).is_some();
    if has_corner || (!numeric && rows.iter().all(starts_with_number)) {
        for row in &mut rows {
            row.label = Some(row.fields.remove(0));
        }
    }
    check_labels(&rows)?;
    Ok((rows, header))
}

fn check_labels(rows: &[Row]) -> Result<(), ParseError> {
    let number = |row: &Row| row.label.and_then(natural::<usize>);
    let first = usize::from(rows.first().and_then(number) != Some(0));
    match rows
        .iter()
        .zip(first..)
        .find(|&(row, expected)| row.label.is_some() && number(row) != Some(expected))
    {
        Some((row, expected)) => {
            Err(row.error(Kind::Shape, format!("the row numbers skip: expected {expected} here")))
        }
        None => Ok(()),
    }
}

//! What stands around a board: its size, and its row and column numbers.

use super::{Parsed, Row};
use crate::Size;
use crate::notation::{ParseError, ParseErrorKind as Kind, natural};

/// The two sides, and perhaps the number of colours.
const MAX_NUMBERS: usize = 3;

/// The sides that a line gives. Some files put the rows first, and some the columns.
#[derive(Clone, Copy)]
struct Sides {
    first: usize,
    second: usize,
}

impl Sides {
    fn read<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Self> {
        let words = fields.flat_map(|field| field.split(['x', 'X', '×']));
        let words = words.filter(|word| !word.is_empty()).take(MAX_NUMBERS + 1);
        let numbers: Vec<usize> = words.map(natural).collect::<Option<_>>()?;
        match numbers[..] {
            [first, second] | [first, second, _] => Some(Self { first, second }),
            _ => None,
        }
    }

    fn fit(self, size: Size) -> bool {
        let fits_rows_first = self.first == size.rows() && self.second == size.cols();
        let fits_cols_first = self.first == size.cols() && self.second == size.rows();
        fits_rows_first || fits_cols_first
    }

    fn include(self, side: usize) -> bool {
        self.first == side || self.second == side
    }
}

/// Whether `line` could be the size of a board.
pub(super) fn is_size(line: &str) -> bool {
    Sides::read(line.split([' ', '\t', ',', ';'])).is_some()
}

/// Reads `rows` with `parse_rows`, without the first if it is a size and cannot be a row.
///
/// A line such as `2 2` may be either, so the rows are read both with it and without it.
pub(super) fn parse<T>(
    rows: &[Row],
    parse_rows: impl Fn(&[Row]) -> Result<Parsed<T>, ParseError>,
) -> Result<Parsed<T>, ParseError> {
    let whole = parse_rows(rows);
    let [first, second, ..] = rows else { return whole };
    let Some(sides) = Sides::read(first.fields.iter().copied()) else { return whole };
    let rest = parse_rows(&rows[1..]);

    let is_unlike_rows = first.fields.len() != second.fields.len();
    match (whole, rest) {
        (whole, Ok(rest)) if sides.fit(rest.size) => Ok(choose(first, whole.ok(), rest)),
        // The line is no row, but it is not the size of the rest either. If it starts with 0 or 1,
        // it is more likely column numbers, for which the other error is better.
        (Err(_), Ok(rest)) if is_unlike_rows && sides.first > 1 => {
            let size = rest.size;
            let cause =
                format!("rows of different lengths, or a wrong size: the board below is {size}");
            Err(first.error(Kind::Shape, cause))
        }
        // The line has the number of rows right, so it is a size and the fault lies below it.
        (Err(_), Err(error_in_rest)) if is_unlike_rows && sides.include(rows.len() - 1) => {
            Err(error_in_rest)
        }
        (whole, _) => whole,
    }
}

/// Chooses between the two readings, where `first` does give the size of the `rest`. If it can be a
/// row as well, it is one, because a row must never be lost.
fn choose<T>(first: &Row, whole: Option<Parsed<T>>, mut rest: Parsed<T>) -> Parsed<T> {
    match whole {
        Some(mut whole) if !first.is_above_code() => {
            // The sizes are equal if the line was read as column numbers, and so not as a row.
            if whole.size != rest.size {
                let doubt =
                    "read as a row, though it may be the size of the rest; if so, start it with #";
                whole.notes.add(first.line, doubt);
            }
            whole
        }
        _ => {
            rest.notes.add(first.line, &format!("skipped the size '{}'", first.text().trim()));
            rest
        }
    }
}

/// What the cells of a board are written in. Around letters, any number is a header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symbols {
    Letters,
    Numbers,
}

/// The rows of a board without the numbers around them.
pub(crate) struct Body<'a> {
    pub(crate) rows: Vec<Row<'a>>,
    column_numbers: Option<ColumnNumbers>,
}

#[derive(Clone, Copy)]
struct ColumnNumbers {
    line: usize,
    count: usize,
}

impl Body<'_> {
    pub(crate) fn has_column_numbers(&self) -> bool {
        self.column_numbers.is_some()
    }

    /// Column numbers that do not fit the board mean that part of it is missing.
    pub(crate) fn check_width(&self, width: usize) -> Result<(), ParseError> {
        match self.column_numbers {
            Some(ColumnNumbers { line, count }) if count != width => {
                let cause = format!("{count} column numbers above rows of {width}");
                Err(ParseError::new(Kind::Shape, cause).on_line(line))
            }
            _ => Ok(()),
        }
    }
}

/// Takes the row and column numbers off `rows`.
///
/// Where the cells are numbers too, a header may be a row of the board. Then it takes a corner, or
/// a `===` rule and a `|` frame, to tell them apart:
///
/// ```text
///   1 2         1 2
/// 1 0 3       =======
/// 2 3 0     1 | 0 3 |
/// ```
pub(crate) fn strip<'a>(rows: &[Row<'a>], symbols: Symbols) -> Result<Body<'a>, ParseError> {
    let mut body = Body { rows: rows.to_vec(), column_numbers: None };
    let mut has_corner = false;
    if let [top, below @ ..] = rows
        && !below.is_empty()
        && counts_columns(top)
    {
        let count = past_corner(top).len();
        has_corner = are_numbered(below, count);
        if symbols == Symbols::Letters || has_corner || top.is_above_rule() {
            body.column_numbers = Some(ColumnNumbers { line: top.line, count });
            body.rows.remove(0);
        }
    }

    let has_numbers_before_letters =
        symbols == Symbols::Letters && body.rows.iter().all(Row::starts_with_number);
    if has_corner || has_numbers_before_letters {
        for row in &mut body.rows {
            row.label = Some(row.fields.remove(0));
        }
    }
    check_row_numbers(&body.rows)?;
    Ok(body)
}

/// Whether the fields count up from 0 or 1.
pub(crate) fn is_counting<'a>(fields: impl IntoIterator<Item = &'a str>) -> bool {
    let mut numbers = fields.into_iter().map(natural::<usize>);
    let Some(first @ (0 | 1)) = numbers.next().flatten() else { return false };
    numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
}

/// Whether `row` could be column numbers.
pub(crate) fn counts_columns(row: &Row) -> bool {
    is_counting(past_corner(row).iter().copied())
}

/// The fields after a blank corner, if there is one.
fn past_corner<'a>(row: &'a Row) -> &'a [&'a str] {
    row.fields.strip_prefix(&[""]).unwrap_or(&row.fields)
}

/// Whether each row is its number and then `width` cells.
fn are_numbered(rows: &[Row], width: usize) -> bool {
    let have_one_more_field = rows.iter().all(|row| row.fields.len() == width + 1);
    have_one_more_field && is_counting(rows.iter().map(|row| row.fields[0]))
}

/// Row numbers count up from 0 or 1. If they skip, a row is missing.
fn check_row_numbers(rows: &[Row]) -> Result<(), ParseError> {
    let number = |row: &Row| row.label.and_then(natural::<usize>);
    let first = if rows.first().and_then(number) == Some(0) { 0 } else { 1 };
    for (row, expected) in rows.iter().zip(first..) {
        if row.label.is_some() && number(row) != Some(expected) {
            let cause = format!("the row numbers skip: expected {expected} here");
            return Err(row.error(Kind::Shape, cause));
        }
    }
    Ok(())
}

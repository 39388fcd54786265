//! A first line that gives the size of the rest, such as `15 15 5`.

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

//! From rows of fields to a rectangle of cells.

use super::Dialect;
use super::rows::Row;
use crate::Size;
use crate::notation::{ParseError, ParseErrorKind as Kind};

/// Reads every field with `cell`, row by row.
pub(crate) fn read<T>(
    rows: &[Row],
    dialect: &Dialect,
    cell: fn(&str) -> Result<T, String>,
) -> Result<(Size, Vec<T>), ParseError> {
    let mut cells = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        if index == dialect.max_side || row.fields.len() > dialect.max_side {
            return Err(dialect.too_large(row.line));
        }
        for (index, field) in row.fields.iter().enumerate() {
            cells.push(
                cell(field).map_err(|cause| row.error(Kind::UnknownCell, cause).in_cell(index))?,
            );
        }
        if row.fields.len() != rows[0].fields.len() {
            return Err(different_lengths(&rows[0], row));
        }
    }
    let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.fields.len()));
    Ok((size.map_err(|_| ParseError::new(Kind::NoBoard, "no board: there are no cells"))?, cells))
}

fn different_lengths(first: &Row, row: &Row) -> ParseError {
    let (found, width) = (row.fields.len(), first.fields.len());
    let cause =
        format!("rows of different lengths: {found} here, but {width} on line {}", first.line);
    let (error, longer) = (row.error(Kind::Shape, cause), if found > width { row } else { first });
    if found.abs_diff(width) == 1 && longer.fields.last() == Some(&"") {
        error.with_advice(&format!(
            "a trailing comma or other separator adds an empty cell to line {}",
            longer.line
        ))
    } else {
        error
    }
}

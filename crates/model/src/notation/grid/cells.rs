//! From rows of fields to a rectangle of cells.

use super::{Dialect, Row};
use crate::Size;
use crate::notation::{ParseError, ParseErrorKind as Kind};

pub(crate) struct Rectangle<T> {
    pub(crate) size: Size,
    /// Row by row.
    pub(crate) cells: Vec<T>,
}

/// Reads every field with `read_cell`, and reports the first fault in the order of the file.
pub(crate) fn read<T>(
    rows: &[Row],
    dialect: &Dialect,
    read_cell: fn(&str) -> Result<T, String>,
) -> Result<Rectangle<T>, ParseError> {
    let no_cells = || ParseError::new(Kind::NoBoard, "no board: there are no cells");
    let first = rows.first().ok_or_else(no_cells)?;
    let width = first.fields.len();

    let mut cells = Vec::new();
    for (rows_above, row) in rows.iter().enumerate() {
        if rows_above == dialect.max_side || row.fields.len() > dialect.max_side {
            return Err(dialect.too_large(row.line));
        }
        for (col, field) in row.fields.iter().enumerate() {
            match read_cell(field) {
                Ok(cell) => cells.push(cell),
                Err(cause) => return Err(row.error(Kind::UnknownCell, cause).in_cell(col)),
            }
        }
        if row.fields.len() != width {
            return Err(different_lengths(first, row));
        }
    }
    let size = Size::new(rows.len(), width).map_err(|_| no_cells())?;
    Ok(Rectangle { size, cells })
}

fn different_lengths(first: &Row, row: &Row) -> ParseError {
    let width = first.fields.len();
    let found = row.fields.len();
    let cause =
        format!("rows of different lengths: {found} here, but {width} on line {}", first.line);
    let error = row.error(Kind::Shape, cause);

    let longer = if found > width { row } else { first };
    if found.abs_diff(width) == 1 && longer.ends_with_empty_field() {
        let line = longer.line;
        let advice =
            format!("a trailing comma or other separator adds an empty cell to line {line}");
        return error.with_advice(&advice);
    }
    error
}

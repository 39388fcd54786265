//! Row and column numbers around a board.

use super::ParseErrorKind as Kind;
use super::sheet::{Row, Sheet};
use super::{ParseError, natural};

/// Whether the fields count up from 0 or 1.
pub(super) fn is_counting<'a>(fields: impl IntoIterator<Item = &'a str>) -> bool {
    let mut numbers = fields.into_iter().map(natural::<usize>);
    let Some(Some(first @ 0..=1)) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
}

impl<'a> Row<'a> {
    /// The fields after a blank corner, if there is one.
    fn past_corner(&self) -> &[&'a str] {
        self.fields.strip_prefix(&[""]).unwrap_or(&self.fields)
    }

    pub(super) fn could_be_header(&self) -> bool {
        is_counting(self.past_corner().iter().copied())
    }
}

impl Sheet<'_> {
    /// Takes the numbers off, and returns the column numbers' line and count if there were any.
    ///
    /// Where cells are numbers too (`numeric`), headers need a `===` rule, a `|` frame or a blank
    /// corner to tell them from cells.
    pub(super) fn strip_headers(
        &mut self,
        numeric: bool,
    ) -> Result<Option<(usize, usize)>, ParseError> {
        let [top, body @ ..] = &self.rows[..] else { return Ok(None) };
        let columns = top.past_corner().len();
        let counts_across = top.could_be_header() && !body.is_empty();
        let cornered = counts_across
            && body.iter().all(|row| row.fields.len() == columns + 1)
            && is_counting(body.iter().map(|row| row.fields[0]));
        let header = (counts_across && (!numeric || cornered || top.above_rule))
            .then_some((top.line, columns));
        if header.is_some() {
            self.rows.remove(0);
        }
        let starts_with_number =
            |row: &Row| row.fields.len() > 1 && natural::<usize>(row.fields[0]).is_some();
        if cornered || (!numeric && self.rows.iter().all(starts_with_number)) {
            for row in &mut self.rows {
                row.label = Some(row.fields.remove(0));
            }
        }
        self.check_labels()?;
        Ok(header)
    }

    fn check_labels(&self) -> Result<(), ParseError> {
        let number = |row: &Row| row.label.and_then(natural::<usize>);
        let first = usize::from(self.rows.first().and_then(number) != Some(0));
        let mut rows = self.rows.iter().zip(first..);
        match rows.find(|&(row, expected)| row.label.is_some() && number(row) != Some(expected)) {
            Some((row, expected)) => {
                Err(row
                    .error(Kind::Shape, format!("the row numbers skip: expected {expected} here")))
            }
            None => Ok(()),
        }
    }
}

/// Column numbers that do not fit the board mean that part of it is missing.
pub(super) fn check_header(header: Option<(usize, usize)>, width: usize) -> Result<(), ParseError> {
    match header {
        Some((line, columns)) if columns != width => Err(ParseError::new(
            Kind::Shape,
            format!("{columns} column numbers above rows of {width}"),
        )
        .on_line(line)),
        _ => Ok(()),
    }
}

//! Reads the lines of a record in order, and names the line of each fault.

use std::fmt::Display;

use crate::Size;
use crate::notation::text::lines;
use crate::notation::{ParseError, ParseErrorKind, excerpt};

/// The size of the largest record, in bytes. The longest possible game needs less.
pub const MAX_RECORD_BYTES: usize = 32 << 20;

pub(super) fn flag(text: &str) -> Option<bool> {
    [true, false].into_iter().find(|&flag| yes_or_no(flag) == text)
}

pub(super) fn yes_or_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

/// The lines of a record that are neither empty nor comments.
pub(super) struct Reader<'a> {
    lines: Box<dyn Iterator<Item = (usize, &'a str)> + 'a>,
    /// The number of the last line taken.
    number: usize,
    /// The line of each field read so far.
    fields: Vec<(&'static str, usize)>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let lines = lines(text).map(|(number, line)| (number, line.trim()));
        let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        Self { lines: Box::new(lines), number: 1, fields: Vec::new() }
    }

    pub(super) fn next(&mut self) -> Option<&'a str> {
        let (number, line) = self.lines.next()?;
        self.number = number;
        Some(line)
    }

    pub(super) fn error(&self, cause: impl ToString) -> ParseError {
        self.error_of_kind(ParseErrorKind::Record, cause)
    }

    pub(super) fn error_of_kind(&self, kind: ParseErrorKind, cause: impl ToString) -> ParseError {
        ParseError::new(kind, cause).on_line(self.number)
    }

    pub(super) fn illegal_move(&self, line: &str, refusal: impl Display) -> ParseError {
        self.error(format!("illegal move '{}': {refusal}", excerpt(line)))
    }

    pub(super) fn wrong_seed(&self, seed: u64) -> ParseError {
        self.field_error("deal", format!("the board is not the one that seed {seed} deals"))
    }

    pub(super) fn bad_value(&self, name: &str, value: &str) -> ParseError {
        self.field_error(name, format!("'{}' is not a valid value for '{name}'", excerpt(value)))
    }

    /// The line of the next move; `None` at `end`.
    pub(super) fn next_move(&mut self) -> Result<Option<&'a str>, ParseError> {
        match self.line("end")? {
            "end" if self.next().is_some() => Err(self.error("text after 'end'")),
            "end" => Ok(None),
            line => Ok(Some(line)),
        }
    }

    /// Reads the line `name: value`.
    pub(super) fn field<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let line = self.line(name)?;
        self.fields.push((name, self.number));
        let value = line.strip_prefix(name).and_then(|rest| rest.strip_prefix(':')).map(str::trim);
        let value = value
            .ok_or_else(|| self.error(format!("expected '{name}:', found '{}'", excerpt(line))))?;
        parse(value).ok_or_else(|| self.bad_value(name, value))
    }

    /// An error on the line of the field `name` that was read last.
    pub(super) fn field_error(&self, name: &str, cause: impl ToString) -> ParseError {
        let field = self.fields.iter().rfind(|&&(field, _)| field == name);
        let line = field.map_or(self.number, |&(_, line)| line);
        ParseError::new(ParseErrorKind::Record, cause).on_line(line)
    }

    fn line(&mut self, due: &str) -> Result<&'a str, ParseError> {
        self.next()
            .ok_or_else(|| self.error(format!("the record is cut short: '{due}' is missing")))
    }

    pub(super) fn expect(&mut self, due: &str) -> Result<(), ParseError> {
        let line = self.line(due)?;
        if line == due {
            Ok(())
        } else {
            Err(self.error(format!("expected '{due}', found '{}'", excerpt(line))))
        }
    }

    /// Reads `board:` and the cells below it, row by row.
    pub(super) fn board<T>(
        &mut self,
        size: Size,
        cell: fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, ParseError> {
        self.expect("board:")?;
        let mut cells = Vec::with_capacity(size.cells());
        for row in 1..=size.rows() {
            let line = self.line("moves:")?;
            if line.split_whitespace().take(size.cols() + 1).count() != size.cols() {
                return Err(self.error(format!(
                    "expected row {row} of a {size} board, found '{}'",
                    excerpt(line)
                )));
            }
            for (index, field) in line.split_whitespace().enumerate() {
                cells.push(cell(field).map_err(|cause| self.error(cause).in_cell(index))?);
            }
        }
        Ok(cells)
    }
}

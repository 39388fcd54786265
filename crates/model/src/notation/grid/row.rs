//! A line that has been split into fields.

use super::LineKind;
use crate::notation::{ParseError, ParseErrorKind, natural};

#[derive(Clone)]
pub(crate) struct Row<'a> {
    /// Its line in the file, from 1.
    pub(crate) line: usize,
    /// There is at least one. An empty field is an empty cell.
    pub(crate) fields: Vec<&'a str>,
    /// Its row number, once that has been told from the cells.
    pub(super) label: Option<&'a str>,
    /// The kind of the next line that is a row, a title, a rule or code.
    pub(super) kind_below: Option<LineKind>,
}

impl Row<'_> {
    pub(crate) fn error(&self, kind: ParseErrorKind, cause: impl ToString) -> ParseError {
        ParseError::new(kind, cause).on_line(self.line)
    }

    /// Whether the first of several fields is a number, which may be that of the row.
    pub(crate) fn starts_with_number(&self) -> bool {
        self.fields.len() > 1 && natural::<usize>(self.fields[0]).is_some()
    }

    /// Whether the last field is empty, as it is after a trailing separator.
    pub(super) fn ends_with_empty_field(&self) -> bool {
        self.fields.last() == Some(&"")
    }

    /// Whether a line of `=` follows it, as one follows column numbers.
    pub(super) fn is_above_rule(&self) -> bool {
        self.kind_below == Some(LineKind::Rule)
    }

    /// Whether code such as `"board":` follows it, so that it is not part of what comes next.
    pub(super) fn is_above_code(&self) -> bool {
        self.kind_below == Some(LineKind::Ignored)
    }

    /// The fields with a space between them, to quote in a message.
    pub(super) fn text(&self) -> String {
        self.fields.join(" ")
    }
}

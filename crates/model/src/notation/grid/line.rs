//! One line of a board file.

use std::borrow::Cow;

use crate::notation::{ParseError, ParseErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    /// Empty, or only a comment.
    Gap,
    /// A line of `=`.
    Rule,
    /// The bracket that closes a list of rows.
    End,
    /// What line mode prints below a board.
    Status,
    /// What line mode prints above a board, or the code or the fence around one.
    Ignored,
    /// A row of empty fields beside a title.
    Spacer,
    /// A line with a word in it. It may turn out to be a row with a typo.
    Title,
    /// One of Tatham's game IDs.
    Id,
    Row,
}

pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) kind: LineKind,
    pub(crate) text: Cow<'a, str>,
}

impl Line<'_> {
    pub(crate) fn error(&self, kind: ParseErrorKind, cause: impl ToString) -> ParseError {
        ParseError::new(kind, cause).on_line(self.number)
    }

    /// Whether it is white space with a tab in it, which is a row only where tabs are the separator.
    pub(super) fn is_only_tabs(&self) -> bool {
        self.kind == LineKind::Row && self.text.trim().is_empty()
    }
}

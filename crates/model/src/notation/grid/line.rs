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
    ListEnd,
    /// What line mode prints below a board.
    Status,
    /// What line mode prints above a board, or the code or the fence around one.
    Ignored,
    /// A row of empty fields beside a title.
    Spacer,
    /// A line with a word in it. It may turn out to be a row with a typo.
    Title,
    /// One of Tatham's game IDs.
    GameId,
    /// Anything else, which should be cells.
    Row,
}

pub(crate) struct Line<'a> {
    /// Its place in the file, from 1.
    pub(crate) number: usize,
    pub(crate) kind: LineKind,
    /// Without its comment.
    pub(crate) text: Cow<'a, str>,
}

impl Line<'_> {
    /// A line with a copy of `text`, for what does not stand in the file as a line of its own.
    pub(super) fn owned(number: usize, kind: LineKind, text: &str) -> Line<'static> {
        Line { number, kind, text: Cow::Owned(text.to_string()) }
    }

    pub(crate) fn error(&self, kind: ParseErrorKind, cause: impl ToString) -> ParseError {
        ParseError::new(kind, cause).on_line(self.number)
    }

    /// Whether it is white space with a tab in it, which is a row only where tabs are the separator.
    pub(super) fn is_only_tabs(&self) -> bool {
        self.kind == LineKind::Row && self.text.trim().is_empty()
    }
}

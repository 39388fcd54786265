//! Reads the lines of a record, and names the line of each fault.

use std::fmt::Display;
use std::iter::Peekable;

use model::Size;
use model::notation::{ParseError, ParseErrorKind, excerpt, lines};

/// The size of the largest record, in bytes. The longest possible game needs less.
pub const MAX_RECORD_BYTES: usize = 32 << 20;
/// The most lines above the board. The longest sitting has under 2,000.
const MAX_KEYS: usize = 10_000;
pub(crate) const BOARD: &str = "board:";

/// Goes through a record once, from its first line to `end`.
pub(crate) struct Reader<'a> {
    lines: Peekable<Box<dyn Iterator<Item = RecordLine<'a>> + 'a>>,
    /// The number of the line that was read last.
    number: usize,
    keys: Keys<'a>,
    /// The lines that have been read as fields.
    fields: Vec<RecordLine<'a>>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let lines = lines(text)
            .map(|(number, text)| RecordLine { number, text: text.trim() })
            .filter(|line| !line.text.is_empty() && !line.text.starts_with('#'));
        let lines: Box<dyn Iterator<Item = RecordLine>> = Box::new(lines);
        Self { lines: lines.peekable(), number: 1, keys: Keys::InOrder, fields: Vec::new() }
    }

    pub(crate) fn next(&mut self) -> Option<&'a str> {
        let line = self.lines.next()?;
        self.number = line.number;
        Some(line.text)
    }

    pub(crate) fn line_number(&self) -> usize {
        self.number
    }

    /// Takes in all the lines above the board, so that their keys can be read in any order.
    pub(crate) fn gather_keys(&mut self) -> Result<(), ParseError> {
        let mut unread = Vec::new();
        while self.lines.peek().is_none_or(|line| line.text != BOARD) {
            let line = self.line(BOARD)?;
            if line.key().is_empty() {
                let found = excerpt(line.text);
                return Err(line.error(format!("expected a key or '{BOARD}', found '{found}'")));
            }
            if unread.len() == MAX_KEYS {
                return Err(line.error(format!("the record is past the limit of {MAX_KEYS} keys")));
            }
            unread.push(line);
        }
        self.keys = Keys::AnyOrder(unread);
        Ok(())
    }

    /// Whether the keys come in any order, and `key` is among those still to be read.
    pub(crate) fn has_key(&self, key: &str) -> bool {
        match &self.keys {
            Keys::InOrder => false,
            Keys::AnyOrder(unread) => unread.iter().any(|line| line.has_key(key)),
        }
    }

    /// The values of `key` that are still to be read, which this leaves so.
    pub(crate) fn peek_all(&self, key: &str) -> Vec<&'a str> {
        let Keys::AnyOrder(unread) = &self.keys else { return Vec::new() };
        unread.iter().filter(|line| line.has_key(key)).map(|line| line.value()).collect()
    }

    /// Reads the line `key: value`. Lines with the same key are read in their order.
    pub(crate) fn field<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let line = self.take_field(key)?;
        self.number = line.number;
        self.fields.push(line);
        parse(line.value()).ok_or_else(|| self.bad_value(key, line.value()))
    }

    /// Reads the line `key: value` if the record has one. Only format 3 has optional lines.
    pub(crate) fn optional_field<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ParseError> {
        if self.has_key(key) { self.field(key, parse).map(Some) } else { Ok(None) }
    }

    fn take_field(&mut self, key: &str) -> Result<RecordLine<'a>, ParseError> {
        let Keys::AnyOrder(unread) = &mut self.keys else {
            let line = self.line(key)?;
            if !line.has_key(key) {
                return Err(
                    line.error(format!("expected '{key}:', found '{}'", excerpt(line.text)))
                );
            }
            return Ok(line);
        };
        match unread.iter().position(|line| line.has_key(key)) {
            Some(index) => Ok(unread.remove(index)),
            None => Err(self.line(BOARD)?.error(format!("'{key}:' is missing above the board"))),
        }
    }

    /// Takes the lines whose keys have not been asked for, and are not among `still_to_read`.
    pub(crate) fn unknown_lines(
        &mut self,
        still_to_read: &[&str],
    ) -> Result<Vec<String>, ParseError> {
        let Keys::AnyOrder(unread) = &mut self.keys else { return Ok(Vec::new()) };
        let is_unknown = |line: &mut RecordLine| !still_to_read.iter().any(|key| line.has_key(key));
        let mut unknown = Vec::new();
        for line in unread.extract_if(.., is_unknown) {
            if self.fields.iter().any(|field| field.has_key(line.key())) {
                return Err(repeated_key(line));
            }
            unknown.push(line.text.to_string());
        }
        Ok(unknown)
    }

    /// Reads `board:` and the cells below it, row by row.
    pub(crate) fn board<T>(
        &mut self,
        size: Size,
        cell: fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, ParseError> {
        if let Keys::AnyOrder(unread) = &self.keys
            && let Some(&line) = unread.first()
        {
            return Err(repeated_key(line));
        }
        self.expect(BOARD)?;
        let mut cells = Vec::with_capacity(size.cells());
        for row in 1..=size.rows() {
            let line = self.line("moves:")?;
            if line.text.split_whitespace().take(size.cols() + 1).count() != size.cols() {
                let found = excerpt(line.text);
                return Err(
                    line.error(format!("expected row {row} of a {size} board, found '{found}'"))
                );
            }
            for (index, text) in line.text.split_whitespace().enumerate() {
                cells.push(cell(text).map_err(|cause| line.error(cause).in_cell(index))?);
            }
        }
        Ok(cells)
    }

    /// The line of the next move; `None` at `end`.
    pub(crate) fn next_move(&mut self) -> Result<Option<&'a str>, ParseError> {
        match self.line("end")?.text {
            "end" if self.next().is_some() => Err(self.error("text after 'end'")),
            "end" => Ok(None),
            text => Ok(Some(text)),
        }
    }

    pub(crate) fn expect(&mut self, expected: &str) -> Result<(), ParseError> {
        let line = self.line(expected)?;
        if line.text != expected {
            return Err(
                line.error(format!("expected '{expected}', found '{}'", excerpt(line.text)))
            );
        }
        Ok(())
    }

    /// The next line. `expected` is what the error says is missing if there is none.
    fn line(&mut self, expected: &str) -> Result<RecordLine<'a>, ParseError> {
        match self.next() {
            Some(text) => Ok(RecordLine { number: self.number, text }),
            None => Err(self.error(format!("the record is cut short: '{expected}' is missing"))),
        }
    }

    /// An error on the line that was read last.
    pub(crate) fn error(&self, cause: impl ToString) -> ParseError {
        self.error_of_kind(ParseErrorKind::Record, cause)
    }

    pub(crate) fn error_of_kind(&self, kind: ParseErrorKind, cause: impl ToString) -> ParseError {
        ParseError::new(kind, cause).on_line(self.number)
    }

    /// An error on the last line that was read for `key`.
    pub(crate) fn field_error(&self, key: &str, cause: impl ToString) -> ParseError {
        match self.fields.iter().rfind(|line| line.has_key(key)) {
            Some(line) => line.error(cause),
            None => self.error(cause),
        }
    }

    pub(crate) fn bad_value(&self, key: &str, value: &str) -> ParseError {
        self.field_error(key, format!("'{}' is not a valid value for '{key}'", excerpt(value)))
    }

    pub(crate) fn wrong_seed(&self, seed: u64) -> ParseError {
        self.field_error("deal", format!("the board is not the one that seed {seed} deals"))
    }

    pub(crate) fn illegal_move(&self, text: &str, refusal: impl Display) -> ParseError {
        self.error(format!("illegal move '{}': {refusal}", excerpt(text)))
    }
}

/// A line that is neither empty nor a comment.
#[derive(Clone, Copy)]
struct RecordLine<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> RecordLine<'a> {
    /// What stands before the first colon.
    fn key(self) -> &'a str {
        self.text.split_once(':').map_or("", |(key, _)| key.trim_end())
    }

    fn value(self) -> &'a str {
        self.text.split_once(':').map_or("", |(_, value)| value.trim_start())
    }

    fn has_key(self, key: &str) -> bool {
        self.key().eq_ignore_ascii_case(key)
    }

    fn error(self, cause: impl ToString) -> ParseError {
        ParseError::new(ParseErrorKind::Record, cause).on_line(self.number)
    }
}

/// How the lines above the board are found.
enum Keys<'a> {
    /// They come in a fixed order, as in formats 1 and 2.
    InOrder,
    /// They come in any order, and these have not been read yet.
    AnyOrder(Vec<RecordLine<'a>>),
}

fn repeated_key(line: RecordLine) -> ParseError {
    line.error(format!("one '{}:' too many", excerpt(line.key())))
}

/// Reads `yes` or `no`.
pub(crate) fn flag(text: &str) -> Option<bool> {
    [true, false].into_iter().find(|&flag| yes_or_no(flag) == text)
}

pub(crate) fn yes_or_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

//! Splits the text of a deck into rows of fields.
//!
//! It is CSV, but for two things: a separator may be longer than a byte, and a quote is text
//! unless it closes at the end of its field.

use std::borrow::Cow;

use model::notation::is_blank;

use crate::limits::MAX_COLUMNS;
use crate::options::Separator;

/// A part of a file whose lines end in `\n`.
#[derive(Clone, Copy)]
pub(crate) struct Passage<'a> {
    pub(crate) text: &'a str,
    /// The line on which it starts, from 1.
    pub(crate) line: usize,
}

impl<'a> Passage<'a> {
    /// Its rows that are not empty.
    pub(crate) fn rows(self, separator: &'a Separator) -> Rows<'a> {
        Rows { rest: self.text, line: self.line, separator: separator.as_str().as_bytes() }
    }
}

pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    /// Whether an empty row lies right above it.
    pub(crate) is_after_gap: bool,
    /// How many fields it has, the blank ones included.
    pub(crate) width: usize,
    /// The fields that are not blank, from the left.
    pub(crate) fields: Vec<Field<'a>>,
}

pub(crate) struct Field<'a> {
    /// Counted from 0.
    pub(crate) column: usize,
    /// Without its quotes.
    pub(crate) text: Cow<'a, str>,
}

impl Row<'_> {
    /// The text in `column`, which is empty if the row has none.
    pub(crate) fn field(&self, column: usize) -> &str {
        match self.fields.iter().find(|field| field.column == column) {
            Some(field) => &field.text,
            None => "",
        }
    }

    pub(crate) fn is_single(&self) -> bool {
        self.fields.len() == 1
    }
}

pub(crate) struct Rows<'a> {
    rest: &'a str,
    /// The line on which `rest` starts.
    line: usize,
    separator: &'a [u8],
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let mut is_after_gap = false;
        while !self.rest.is_empty() {
            let row = self.take_row(is_after_gap);
            if !row.fields.is_empty() {
                return Some(row);
            }
            is_after_gap = true;
        }
        None
    }
}

impl<'a> Rows<'a> {
    fn take_row(&mut self, is_after_gap: bool) -> Row<'a> {
        let mut row = Row { line: self.line, is_after_gap, width: 0, fields: Vec::new() };
        loop {
            let text = match self.take_quoted() {
                Some(text) => text,
                None => Cow::Borrowed(self.take_unquoted()),
            };
            if row.width < MAX_COLUMNS && !is_blank(&text) {
                row.fields.push(Field { column: row.width, text });
            }
            row.width += 1;
            if !self.starts_with_separator(self.rest.as_bytes()) {
                break;
            }
            self.rest = &self.rest[self.separator.len()..];
        }
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        self.line += 1;
        row
    }

    fn take_unquoted(&mut self) -> &'a str {
        let bytes = self.rest.as_bytes();
        let end = (0..bytes.len()).find(|&index| self.is_field_end(&bytes[index..]));
        let (text, rest) = self.rest.split_at(end.unwrap_or(bytes.len()));
        self.rest = rest;
        text
    }

    /// Takes the next field if it is quoted as a whole, with each quote in it doubled.
    fn take_quoted(&mut self) -> Option<Cow<'a, str>> {
        let opened = self.skip_spaces(self.rest).strip_prefix('"')?;
        let (inside, after) = split_at_closing_quote(opened)?;
        let after = self.skip_spaces(after);
        if !self.is_field_end(after.as_bytes()) {
            return None;
        }
        self.rest = after;
        self.line += inside.matches('\n').count();
        if inside.contains('"') {
            Some(Cow::Owned(inside.replace("\"\"", "\"")))
        } else {
            Some(Cow::Borrowed(inside))
        }
    }

    /// People type spaces around quotes: `dog, "oui, merci"`.
    fn skip_spaces(&self, mut text: &'a str) -> &'a str {
        while let bytes @ [b' ' | b'\t', ..] = text.as_bytes()
            && !self.starts_with_separator(bytes)
        {
            text = &text[1..];
        }
        text
    }

    fn is_field_end(&self, rest: &[u8]) -> bool {
        matches!(rest, [] | [b'\n', ..]) || self.starts_with_separator(rest)
    }

    fn starts_with_separator(&self, rest: &[u8]) -> bool {
        // This runs for every byte of the file, and nearly always the first one settles it.
        rest.first() == self.separator.first()
            && (self.separator.len() == 1 || rest.starts_with(self.separator))
    }
}

/// What stands before and after the first quote that is not doubled.
fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut rest = text;
    loop {
        let (_, after) = rest.split_once('"')?;
        match after.strip_prefix('"') {
            Some(after_doubled) => rest = after_doubled,
            None => return Some((&text[..text.len() - after.len() - 1], after)),
        }
    }
}

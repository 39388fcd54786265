//! Splits the text of a deck into rows of fields.

use std::borrow::Cow;

use model::notation::{is_blank, one_line};

use crate::limits::{MAX_COLUMNS, MIB};

/// A part of a file whose lines end in `\n`.
#[derive(Clone, Copy)]
pub(crate) struct Passage<'a> {
    pub(crate) text: &'a str,
    /// The line on which it starts, from 1.
    pub(crate) line: usize,
    /// Whether a row that starts with `#` is a comment, as it is for Anki.
    pub(crate) has_comments: bool,
}

impl<'a> Passage<'a> {
    /// Its start, which is enough to guess from.
    pub(crate) fn sample(self) -> Self {
        Self { text: &self.text[..self.text.floor_char_boundary(MIB)], ..self }
    }

    /// Its rows that are not empty.
    pub(crate) fn rows(self, separator: &'a str) -> impl Iterator<Item = SplitRow<'a>> {
        let mut splitter = Splitter { rest: self, separator: separator.as_bytes() };
        std::iter::from_fn(move || splitter.next_row())
    }
}

/// A row of the file, split into fields. It may be a card, a title or a header.
#[derive(Default)]
pub(crate) struct SplitRow<'a> {
    pub(crate) line: usize,
    /// Whether an empty row lies right above it.
    pub(crate) is_after_gap: bool,
    /// How many fields it has, the blank ones included.
    pub(crate) width: usize,
    /// The fields that are not blank, from the left.
    pub(crate) fields: Vec<Field<'a>>,
}

impl SplitRow<'_> {
    /// The text in `column`, which is empty if the row has none.
    pub(crate) fn field(&self, column: usize) -> &str {
        self.fields.iter().find(|field| field.column == column).map_or("", |field| &field.text)
    }

    /// The columns up to its last field that is not blank.
    pub(crate) fn used_width(&self) -> usize {
        self.fields.last().map_or(0, |last| last.column + 1)
    }

    /// The first `bytes` of each of those columns, on one line.
    pub(crate) fn cells(&self, bytes: usize) -> Vec<String> {
        let mut cells = vec![String::new(); self.used_width()];
        for Field { column, text } in &self.fields {
            cells[*column] = one_line(&text[..text.floor_char_boundary(bytes)]);
        }
        cells
    }

    pub(crate) fn is_single(&self) -> bool {
        self.fields.len() == 1
    }
}

pub(crate) struct Field<'a> {
    /// Counted from 0.
    pub(crate) column: usize,
    /// Without its quotes.
    pub(crate) text: Cow<'a, str>,
}

struct Splitter<'a> {
    rest: Passage<'a>,
    separator: &'a [u8],
}

impl<'a> Splitter<'a> {
    fn next_row(&mut self) -> Option<SplitRow<'a>> {
        let mut is_after_gap = false;
        while !self.rest.text.is_empty() {
            if self.rest.has_comments && self.rest.text.starts_with('#') {
                self.rest.text = self.rest.text.split_once('\n').map_or("", |(_, rest)| rest);
                self.rest.line += 1;
                continue;
            }
            let row = self.take_row(is_after_gap);
            if !row.fields.is_empty() {
                return Some(row);
            }
            is_after_gap = true;
        }
        None
    }

    fn take_row(&mut self, is_after_gap: bool) -> SplitRow<'a> {
        let mut row = SplitRow { line: self.rest.line, is_after_gap, ..SplitRow::default() };
        loop {
            let text = self.take_quoted().unwrap_or_else(|| self.take_unquoted().into());
            if row.width < MAX_COLUMNS && !is_blank(&text) {
                row.fields.push(Field { column: row.width, text });
            }
            row.width += 1;
            if !self.starts_with_separator(self.rest.text.as_bytes()) {
                break;
            }
            self.rest.text = &self.rest.text[self.separator.len()..];
        }
        self.rest.text = self.rest.text.strip_prefix('\n').unwrap_or(self.rest.text);
        self.rest.line += 1;
        row
    }

    fn take_unquoted(&mut self) -> &'a str {
        let bytes = self.rest.text.as_bytes();
        let end = (0..bytes.len()).find(|&index| self.is_field_end(&bytes[index..]));
        let (text, rest) = self.rest.text.split_at(end.unwrap_or(bytes.len()));
        self.rest.text = rest;
        text
    }

    /// Takes the next field if it is quoted as a whole, with each quote in it doubled.
    fn take_quoted(&mut self) -> Option<Cow<'a, str>> {
        let opened = self.skip_spaces(self.rest.text).strip_prefix('"')?;
        let (inside, after) = split_at_closing_quote(opened)?;
        let after = self.skip_spaces(after);
        if !self.is_field_end(after.as_bytes()) {
            return None;
        }
        self.rest.text = after;
        self.rest.line += inside.matches('\n').count();
        Some(if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() })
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

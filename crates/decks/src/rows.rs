//! Splits the text of a deck into rows of fields.

use std::borrow::Cow;

use model::notation::is_blank;

use crate::options::Separator;
use crate::pairs::{MAX_COLUMNS, MIB};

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

const SAMPLE_ROWS: usize = 1000;
const SAMPLE_BYTES: usize = MIB;

pub(crate) struct Guess {
    pub(crate) separator: Separator,
    /// Another one that gives most rows two sides.
    pub(crate) rival: Option<Separator>,
}

/// The separator that splits the most rows, with tabs before the others.
pub(crate) fn guess(body: Passage) -> Guess {
    let sample =
        Passage { text: &body.text[..body.text.floor_char_boundary(SAMPLE_BYTES)], ..body };
    let fit = |separator| Fit::new(sample, separator);
    // Programs write these three. Of equals, the earlier is taken, because it is rarer in a face.
    let mut fits = Vec::from([Separator::TAB, Separator::SEMICOLON, Separator::COMMA].map(fit));
    // People type these, within a face too, so they count only if they fit most rows.
    let typed = [Separator::BAR, Separator::DASH, Separator::EQUALS].map(fit);
    fits.extend(typed.into_iter().filter(Fit::fits_most_rows));

    let mut best = &fits[0];
    for fit in &fits[1..] {
        if fit.beats(best) {
            best = fit;
        }
    }
    if best.split == 0 {
        return Guess { separator: Separator::COMMA, rival: None };
    }
    // Commas and semicolons are common beside tabs, and no reason for doubt.
    let is_sure = best.separator == Separator::TAB;
    let is_rival = |fit: &&Fit| !is_sure && fit.separator != best.separator && fit.fits_most_rows();
    let rival = fits.iter().find(is_rival).map(|fit| fit.separator.clone());
    Guess { separator: best.separator.clone(), rival }
}

/// How well a separator fits the rows of the sample.
struct Fit {
    separator: Separator,
    rows: usize,
    /// The rows that hold it. A spreadsheet with one column in use still ends its rows in it.
    split: usize,
    /// The rows that it gives two sides.
    pairs: usize,
    /// The pairs in which a space follows it, as after a comma in a sentence.
    spaced: usize,
    /// The pairs in which it follows a comma or a semicolon, as a tab does that lines backs up.
    padding: usize,
}

impl Fit {
    fn new(sample: Passage, separator: Separator) -> Self {
        let mut fit = Self {
            separator: separator.clone(),
            rows: 0,
            split: 0,
            pairs: 0,
            spaced: 0,
            padding: 0,
        };
        for row in sample.rows(&separator).take(SAMPLE_ROWS) {
            fit.rows += 1;
            if is_cut_within_quotes(&row) {
                continue;
            }
            fit.split += usize::from(row.width > 1);
            if let [front, back, ..] = &row.fields[..] {
                fit.pairs += 1;
                fit.spaced += usize::from(back.text.starts_with(' '));
                fit.padding += usize::from(front.text.ends_with([',', ';']));
            }
        }
        fit
    }

    fn fits_most_rows(&self) -> bool {
        2 * self.pairs > self.rows
    }

    /// Whether it is to be taken over one that comes earlier in the list.
    fn beats(&self, earlier: &Self) -> bool {
        if earlier.separator == Separator::TAB {
            // A tab is hardly ever text, so half the rows are enough: the rest may be titles.
            let tabbed = earlier.pairs - earlier.padding;
            return self.split > earlier.split && self.split > 2 * tabbed;
        }
        // In `brisk|quick, lively` the comma is punctuation, and in `dog,chien|toutou` it is not.
        let is_bar_beside_prose =
            self.separator == Separator::BAR && earlier.spaced == earlier.split;
        self.split > earlier.split || (self.split == earlier.split && is_bar_beside_prose)
    }
}

/// Whether the row was split within a field that another separator would find quoted, as
/// `dog,"chien; toutou"` is at its semicolon.
fn is_cut_within_quotes(row: &Row) -> bool {
    let [front, others @ ..] = &row.fields[..] else { return false };
    let Some((before_quote, _)) = front.text.rsplit_once('"') else { return false };
    let before_quote = before_quote.trim_end();
    let opens_field = before_quote.is_empty() || before_quote.ends_with([',', ';']);
    let is_left_open = front.text.matches('"').count() % 2 == 1;
    opens_field && is_left_open && others.iter().any(|field| field.text.contains('"'))
}

//! Splits the text of a deck into rows of fields.

use std::borrow::Cow;

use model::notation::{is_blank, one_line};

use crate::limits::{MAX_COLUMNS, MIB};
use crate::options::Separator;
use crate::text::Markdown;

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
    pub(crate) fn new(text: &'a str, line: usize) -> Self {
        Self { text, line, has_comments: false }
    }

    /// Its start, which is enough to guess from.
    pub(crate) fn sample(self) -> Self {
        Self { text: &self.text[..self.text.floor_char_boundary(SAMPLE_BYTES)], ..self }
    }

    /// Its rows that are not empty.
    pub(crate) fn rows(self, separator: &'a Separator) -> Rows<'a> {
        Rows {
            rest: self.text,
            line: self.line,
            has_comments: self.has_comments,
            separator: separator.as_str().as_bytes(),
        }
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

impl Field<'_> {
    pub(crate) fn is_number(&self) -> bool {
        !self.text.contains(char::is_alphabetic) && self.text.contains(char::is_numeric)
    }
}

impl Row<'_> {
    /// The text in `column`, which is empty if the row has none.
    pub(crate) fn field(&self, column: usize) -> &str {
        match self.fields.iter().find(|field| field.column == column) {
            Some(field) => &field.text,
            None => "",
        }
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

pub(crate) struct Rows<'a> {
    rest: &'a str,
    /// The line on which `rest` starts.
    line: usize,
    separator: &'a [u8],
    has_comments: bool,
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let mut is_after_gap = false;
        while !self.rest.is_empty() {
            if self.has_comments && self.rest.starts_with('#') {
                self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
                self.line += 1;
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
    /// Whether another one gives most rows two sides too.
    pub(crate) has_rival: bool,
}

/// The separator that leaves the fewest rows whole, with tabs before the others.
pub(crate) fn guess(body: Passage, markdown: &Markdown) -> Guess {
    let sample = body.sample();
    let fit = |separator| Fit::new(sample, separator);
    // Programs write these three. Of equals, the earlier is taken, because it is rarer in a face.
    let mut fits = Vec::from([Separator::TAB, Separator::SEMICOLON, Separator::COMMA].map(fit));
    // People type these, within a face too, so they count only if they fit most rows.
    let typed = [
        Separator::BAR,
        Separator::DOUBLE_COLON,
        Separator::DASH,
        Separator::EN_DASH,
        Separator::EQUALS,
    ]
    .map(fit);
    let is_suggested = |fit: &Fit| fit.pairs > 0 && markdown.suggests(&fit.separator);
    fits.extend(typed.into_iter().filter(|fit| fit.fits_most_rows() || is_suggested(fit)));
    if fits.iter().any(is_suggested) {
        // However long the prose of a note is, its commas split no cards.
        fits.retain(|fit| is_suggested(fit) || (fit.fits_most_rows() && !fit.is_punctuation()));
    }

    let mut best = &fits[0];
    for fit in &fits[1..] {
        if fit.beats(best) {
            best = fit;
        }
    }
    if best.split == 0 {
        return Guess { separator: Separator::COMMA, has_rival: false };
    }
    // Commas and semicolons are common beside tabs, and no reason for doubt.
    let is_sure = best.separator == Separator::TAB;
    let is_rival = |fit: &Fit| !is_sure && fit.separator != best.separator && fit.fits_most_rows();
    Guess { separator: best.separator.clone(), has_rival: fits.iter().any(is_rival) }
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
            if is_cut_within_quotes(&row) || is_cut_within_markup(&row) {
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

    fn is_punctuation(&self) -> bool {
        self.spaced == self.split && matches!(self.separator.as_str(), "," | ";")
    }

    /// Whether it is to be taken over one that comes earlier in the list.
    fn beats(&self, earlier: &Self) -> bool {
        if earlier.separator == Separator::TAB {
            // A tab is hardly ever text, so half the rows are enough: the rest may be titles.
            let tabbed = earlier.pairs - earlier.padding;
            return self.split > earlier.split && self.split > 2 * tabbed;
        }
        // In `brisk|quick, lively` the comma is punctuation, and in `dog,chien|toutou` it is not.
        let is_rare =
            [Separator::BAR, Separator::DOUBLE_COLON, Separator::EN_DASH].contains(&self.separator);
        let is_beside_prose = is_rare && earlier.is_punctuation();
        // The wrong separator sees no quotes, and so takes each line within them for a row.
        let left_whole = |fit: &Self| fit.rows - fit.split;
        left_whole(self) < left_whole(earlier)
            || (left_whole(self) == left_whole(earlier) && is_beside_prose)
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

/// Whether the row was split within a cloze deletion, or at the `=` of a tag's attribute.
fn is_cut_within_markup(row: &Row) -> bool {
    let [front, back, ..] = &row.fields[..] else { return false };
    let ends_in_opening = front
        .text
        .trim_end_matches(|last: char| last.is_ascii_digit() || last == ',')
        .ends_with("{{c");
    let is_in_tag =
        front.text.rsplit_once('<').is_some_and(|(_, tag)| !tag.contains('>') && tag.contains(' '));
    ends_in_opening || (is_in_tag && back.text.contains('"'))
}

//! The lines at the top of Anki's text export, and the markup in its fields.

use super::Notes;
use crate::notation::text::{excerpt, natural};
use crate::notation::{ParseError, ParseErrorKind as Kind};

/// What the top of a file says about its rows.
#[derive(Default)]
pub(super) struct Format {
    pub(super) is_anki: bool,
    pub(super) separator: Option<u8>,
    has_html: bool,
    /// The columns that hold a deck's name, tags and the like, from 0.
    pub(super) other_columns: Vec<usize>,
    /// The lines above the first row.
    pub(super) lines: usize,
}

/// Keys that say nothing about the faces.
const IGNORED: [&str; 5] = ["tags", "columns", "notetype", "deck", "if matches"];

/// Reads the directives and comments at the top, and returns the text below them.
pub(super) fn directives<'a>(
    text: &'a str,
    notes: &mut Notes,
) -> Result<(Format, &'a str), ParseError> {
    let (mut format, mut rest) = (Format::default(), text);
    for line in text.split_inclusive('\n') {
        let number = format.lines + 1;
        let fault = |cause| ParseError::new(Kind::Shape, cause).on_line(number);
        if format.obey(line.trim_end_matches('\n')).map_err(fault)? {
            format.is_anki |= line.starts_with('#');
        } else if line.starts_with("# ") {
            notes.add(number, "skipped a comment");
        } else if !line.trim().is_empty() {
            break;
        }
        (format.lines, rest) = (number, &rest[line.len()..]);
    }
    Ok((format, rest))
}

impl Format {
    /// Tells whether `line` is a directive. Spreadsheets write their separator as `sep=;`.
    fn obey(&mut self, line: &str) -> Result<bool, String> {
        let anki = line.strip_prefix('#').and_then(|line| line.split_once(':'));
        let Some((key, value)) =
            anki.or(line.strip_prefix("sep=").map(|value| ("separator", value)))
        else {
            return Ok(false);
        };
        // A spreadsheet pads every line with separators.
        let word = value.trim_end_matches(['\t', ',', ';']).trim().to_lowercase();
        let unknown = || format!("cannot read '{}'", excerpt(line));
        match &*key.trim().to_lowercase() {
            "separator" => self.separator = Some(separator(&word, value).ok_or_else(unknown)?),
            "html" => self.has_html = word == "true",
            key if key.ends_with(" column") => {
                let column = natural::<usize>(&word).and_then(|number| number.checked_sub(1));
                self.other_columns.push(column.ok_or_else(unknown)?);
            }
            key => return Ok(IGNORED.contains(&key)),
        }
        Ok(true)
    }

    /// A field without the markup that Anki would not show as text.
    pub(super) fn plain(&self, field: &str) -> String {
        let text =
            if self.is_anki { without(field, "[sound:", ']', |_| " ") } else { field.into() };
        if !self.has_html {
            return text;
        }
        let gap = |tag: &str| {
            let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
            let breaks = ["br", "div", "p", "li", "hr", "td", "tr"]
                .iter()
                .any(|other| name.eq_ignore_ascii_case(other));
            if breaks { " " } else { "" }
        };
        html_escape::decode_html_entities(&without(&text, "<", '>', gap)).into_owned()
    }
}

fn separator(word: &str, value: &str) -> Option<u8> {
    let names = [
        ("tab", b'\t'),
        ("comma", b','),
        ("semicolon", b';'),
        ("space", b' '),
        ("pipe", b'|'),
        ("colon", b':'),
    ];
    let is_meant = |&(name, byte): &(&str, u8)| {
        word == name || (word.len() < 2 && value.bytes().next() == Some(byte))
    };
    names.into_iter().find(is_meant).map(|(_, byte)| byte)
}

/// Puts what `gap` gives in place of each stretch from `open` to `close`.
fn without(mut text: &str, open: &str, close: char, gap: impl Fn(&str) -> &'static str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        kept.extend([before, gap(inside)]);
        text = after;
    }
    kept + text
}

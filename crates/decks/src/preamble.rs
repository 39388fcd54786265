//! Reads the lines above a deck's rows: comments, and the directives of Anki, Excel and Obsidian.

use std::collections::BTreeSet;

use model::notation::{ParseError, ParseErrorKind as Kind, excerpt, natural};

use crate::limits::MAX_COLUMNS;
use crate::markup::Markup;
use crate::options::Separator;
use crate::report::Tallies;
use crate::rows::Passage;
use crate::text::OBSIDIAN_TAG;

/// What the top of a file says about its rows.
#[derive(Default)]
pub(crate) struct Preamble<'a> {
    /// Anki's export has no title and no header among its rows.
    pub(crate) is_anki: bool,
    pub(crate) markup: Option<Markup>,
    /// The names of the columns, not yet split.
    pub(crate) names: &'a str,
    /// The columns that hold a deck's name, tags and the like, from 0.
    pub(crate) bookkeeping: BTreeSet<usize>,
    /// The separator as it is written, and its line.
    separator: Option<(&'a str, usize)>,
}

impl<'a> Preamble<'a> {
    /// Reads the top of `text`, and returns it with the rows below.
    pub(crate) fn read(text: &'a str, left_out: &mut Tallies<()>) -> (Self, Passage<'a>) {
        let is_directive = |line| Self::default().obey(line, 0);
        let is_top =
            |&line: &&'a str| line.starts_with('#') || line.trim().is_empty() || is_directive(line);
        let mut top = text.lines().take_while(is_top);
        let is_anki = top.any(|line| line.starts_with('#') && is_directive(line));
        let mut preamble = Self { is_anki, ..Self::default() };
        // Elsewhere a line such as `#fff,white` is a pair.
        let comment_mark = if is_anki { "#" } else { "# " };
        let mut body = Passage { text, line: 1, has_comments: is_anki };
        while let Some((line, rest)) = body.text.split_once('\n') {
            let is_obeyed = preamble.obey(line, body.line);
            if !is_obeyed && line.starts_with(comment_mark) {
                left_out.add(body.line, ());
            } else if !is_obeyed && !line.trim().is_empty() {
                break;
            }
            body = Passage { text: rest, line: body.line + 1, ..body };
        }
        (preamble, body)
    }

    /// The separator that the file names, if it does.
    pub(crate) fn separator(&self) -> Result<Option<Separator>, ParseError> {
        let Some((text, line)) = self.separator else { return Ok(None) };
        let cause = format!("unknown separator '{}'", excerpt(text));
        parse_separator(text).map(Some).ok_or(ParseError::new(Kind::Shape, cause).on_line(line))
    }

    /// Takes in what `line` says, and tells whether it is a directive.
    fn obey(&mut self, line: &'a str, number: usize) -> bool {
        let (key, value) = match line.strip_prefix("sep=") {
            Some(value) if parse_separator(value).is_some() => ("#separator", value),
            _ if line.starts_with(OBSIDIAN_TAG) => ("#separator", "::"),
            _ => line.split_once(':').unwrap_or_default(),
        };
        let Some(key) = key.strip_prefix('#') else { return false };
        let word = without_padding(value);
        match key.trim().to_lowercase().as_str() {
            "separator" => self.separator = Some((value, number)),
            "html" if word.eq_ignore_ascii_case("true") => self.markup = Some(Markup::Html),
            "html" => self.markup = Some(Markup::Plain),
            "columns" => self.names = value,
            "tags column" | "deck column" | "notetype column" | "guid column" => {
                let Some(column @ 1..=MAX_COLUMNS) = natural(word) else { return false };
                self.bookkeeping.insert(column - 1);
            }
            "tags" | "deck" | "notetype" | "if matches" => {}
            _ => return false,
        }
        true
    }
}

/// A separator's name, or its one character.
fn parse_separator(value: &str) -> Option<Separator> {
    let word = without_padding(value);
    match word.chars().count() {
        // The separator itself looks like padding.
        0 => value.get(..1)?.parse().ok(),
        1 => word.parse().ok(),
        _ if word == "::" => Some(Separator::new("::")),
        _ => Separator::from_name(word),
    }
}

/// A spreadsheet pads every line with its separator.
fn without_padding(value: &str) -> &str {
    value.trim_end_matches(['\t', ',', ';']).trim()
}

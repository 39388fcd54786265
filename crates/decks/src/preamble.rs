//! The lines above a deck's rows: Anki's directives, a spreadsheet's `sep=;`, and comments.

use model::notation::{ParseError, ParseErrorKind as Kind, excerpt, natural};

use crate::limits::MAX_COLUMNS;
use crate::markup::Markup;
use crate::options::Separator;
use crate::report::{Heading, Tallies};
use crate::rows::Passage;

/// A spreadsheet pads every line with its separator.
const PADDING: [char; 3] = ['\t', ',', ';'];

/// What the top of a file says about its rows.
#[derive(Default)]
pub(crate) struct Preamble<'a> {
    /// Anki's export has no title and no header among its rows.
    pub(crate) is_anki: bool,
    pub(crate) markup: Markup,
    /// The names of the columns, not yet split.
    pub(crate) names: Option<Passage<'a>>,
    /// The columns that hold a deck's name, tags and the like, from 0.
    pub(crate) bookkeeping: Vec<usize>,
    separator: Option<Passage<'a>>,
}

impl<'a> Preamble<'a> {
    /// Reads the top of `text`, and returns it with the rows below.
    pub(crate) fn read(text: &'a str, headings: &mut Tallies<Heading>) -> (Self, Passage<'a>) {
        let mut top = text.lines().take_while(|line| {
            line.starts_with('#') || line.trim().is_empty() || Directive::parse(line).is_some()
        });
        let is_anki = top.any(|line| line.starts_with('#') && Directive::parse(line).is_some());
        let mut preamble = Self { is_anki, ..Self::default() };
        // Elsewhere a line such as `#fff,white` is a pair.
        let comment_mark = if is_anki { "#" } else { "# " };
        let mut body = Passage { text, line: 1 };
        while let Some((line, rest)) = body.text.split_once('\n') {
            if let Some(directive) = Directive::parse(line) {
                preamble.obey(directive, body.line);
            } else if line.starts_with(comment_mark) {
                headings.add(body.line, Heading::Comment);
            } else if !line.trim().is_empty() {
                break;
            }
            body = Passage { text: rest, line: body.line + 1 };
        }
        (preamble, body)
    }

    /// The separator that the file names, if it does.
    pub(crate) fn separator(&self) -> Result<Option<Separator>, ParseError> {
        let Some(Passage { text, line }) = self.separator else { return Ok(None) };
        let Some(separator) = parse_separator(text) else {
            let cause = format!("unknown separator '{}'", excerpt(text));
            return Err(ParseError::new(Kind::Shape, cause).on_line(line));
        };
        Ok(Some(separator))
    }

    fn obey(&mut self, directive: Directive<'a>, line: usize) {
        match directive {
            Directive::Separator(text) => self.separator = Some(Passage { text, line }),
            Directive::Markup(markup) => self.markup = markup,
            Directive::Names(text) => self.names = Some(Passage { text, line }),
            Directive::Bookkeeping(column) => {
                if !self.bookkeeping.contains(&column) {
                    self.bookkeeping.push(column);
                }
            }
            Directive::NothingAboutFaces => {}
        }
    }
}

enum Directive<'a> {
    Separator(&'a str),
    Markup(Markup),
    Names(&'a str),
    Bookkeeping(usize),
    NothingAboutFaces,
}

impl<'a> Directive<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        if let Some(value) = line.strip_prefix("sep=") {
            return parse_separator(value).map(|_| Self::Separator(value));
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        let word = without_padding(value);
        match key.trim().to_lowercase().as_str() {
            "separator" => Some(Self::Separator(value)),
            "html" if word.eq_ignore_ascii_case("true") => Some(Self::Markup(Markup::Html)),
            "html" => Some(Self::Markup(Markup::Plain)),
            "columns" => Some(Self::Names(value)),
            "tags column" | "deck column" | "notetype column" | "guid column" => {
                let column = natural::<usize>(word)?.checked_sub(1)?;
                (column < MAX_COLUMNS).then_some(Self::Bookkeeping(column))
            }
            "tags" | "deck" | "notetype" | "if matches" => Some(Self::NothingAboutFaces),
            _ => None,
        }
    }
}

fn without_padding(value: &str) -> &str {
    value.trim_end_matches(PADDING).trim()
}

/// A separator's name, or its one character.
fn parse_separator(value: &str) -> Option<Separator> {
    let word = without_padding(value);
    match word.chars().count() {
        // The separator itself looks like padding.
        0 => value.get(..1)?.parse().ok(),
        1 => word.parse().ok(),
        _ => Separator::from_name(word),
    }
}

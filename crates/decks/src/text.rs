//! From the bytes of a deck to the text of its rows, and what the lines above them say.

use model::memory::Side;
use model::notation::{
    ParseError, ParseErrorKind as Kind, decode_strictly, excerpt, is_fence, lines, natural,
};
use serde::de::IgnoredAny;

use crate::limits::{MAX_COLUMNS, MAX_DECK_BYTES, MAX_LINES, past_limit};
use crate::markup::Markup;
use crate::options::Separator;
use crate::report::Tallies;
use crate::rows::Passage;

const MAX_LINES_ABOVE_QUESTIONS: usize = 6;
const OBSIDIAN_TAG: &str = "#flashcards";
const ESCAPE: char = '\x1b';

/// The signs that a file is a note in Markdown, whose cards stand among prose.
#[derive(Default)]
pub(crate) struct Markdown {
    /// The line above each table rule.
    header_lines: Vec<usize>,
    /// Whether it has front matter or Obsidian's tag.
    is_tagged: bool,
}

impl Markdown {
    /// Whether the signs go with cards that have this separator.
    pub(crate) fn suggests(&self, separator: &Separator) -> bool {
        (*separator == Separator::BAR && !self.header_lines.is_empty())
            || (*separator == Separator::DOUBLE_COLON && self.is_tagged)
    }

    /// The lines of the headers, if the file is a note when it is split at `separator`.
    pub(crate) fn headers(&self, separator: &Separator) -> Option<&[usize]> {
        match separator.as_str() {
            "|" if !self.header_lines.is_empty() => Some(&self.header_lines),
            _ => self.is_tagged.then_some(&[]),
        }
    }
}

/// The text with `\n` after every line. A line of Markdown's own is left empty.
pub(crate) fn text(
    bytes: &[u8],
    left_out: &mut Tallies<()>,
) -> Result<(String, Markdown), ParseError> {
    refuse_archive(bytes)?;
    let text = decode_strictly(bytes, MAX_DECK_BYTES)?;
    refuse_json(&text)?;
    let front_matter = front_matter_lines(&text).unwrap_or(0);
    let mut markdown = Markdown { is_tagged: front_matter > 0, ..Markdown::default() };
    let mut clean = String::with_capacity(text.len() + 1);
    for (number, line) in lines(&text) {
        if number > MAX_LINES {
            return Err(past_limit(MAX_LINES, "lines", number));
        }
        markdown.is_tagged |= line.starts_with(OBSIDIAN_TAG);
        let is_rule = is_table_rule(line);
        if is_rule {
            markdown.header_lines.push(number - 1);
        }
        if number <= front_matter || is_rule || is_fence(line) || is_html_comment(line) {
            left_out.add(number, ());
        } else {
            push_without_colors(&mut clean, line);
        }
        clean.push('\n');
    }
    Ok((clean, markdown))
}

/// How many lines the YAML at the top takes, with the `---` on both sides of it.
fn front_matter_lines(text: &str) -> Option<usize> {
    // Cards may stand between such rules too, and neither `Q: dog` nor `dog::chien` is a property.
    let is_property = |line: &str| {
        let (key, value) = line.split_once(':').unwrap_or_default();
        key.len() > 1 && (value.is_empty() || value.starts_with(' '))
    };
    let is_yaml = |line: &str| {
        is_property(line)
            || line.is_empty()
            || line.starts_with([' ', '#'])
            || line.starts_with("- ")
    };
    let mut lines = lines(text).map(|(number, line)| (number, line.trim_end()));
    lines.next().filter(|&(_, line)| line == "---")?;
    lines.next().filter(|&(_, line)| is_property(line))?;
    let (number, line) = lines.find(|&(_, line)| !is_yaml(line))?;
    (line == "---").then_some(number)
}

fn refuse_archive(bytes: &[u8]) -> Result<(), ParseError> {
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(());
    }
    let names = |name: &str| bytes.windows(name.len()).any(|window| window == name.as_bytes());
    let cause = if names("collection.anki2") {
        "this is an Anki package; in Anki, choose File, Export, Notes in Plain Text, and open that file"
    } else if names("xl/workbook") || names("opendocument.spreadsheet") {
        "this is a spreadsheet; save it as CSV UTF-8, and open that file"
    } else {
        "this is a zip archive, and a deck is a table in plain text"
    };
    Err(ParseError::new(Kind::NotText, cause))
}

fn refuse_json(text: &str) -> Result<(), ParseError> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    if text.trim_start().starts_with(['[', '{'])
        && text.contains('"')
        && values.all(|value| value.is_ok())
    {
        let cause =
            "this is JSON, and a deck is a table; export it as CSV, with one pair on each line";
        return Err(ParseError::new(Kind::NotText, cause));
    }
    Ok(())
}

/// Obsidian keeps its schedule in such a line below each card.
fn is_html_comment(line: &str) -> bool {
    let inside = line.trim().strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
    inside.is_some_and(|inside| !inside.contains("-->"))
}

/// Rewrites `Q:` and `A:` lines as quoted rows with a tab, each on the lines that it had. `None`
/// if the text is not of that kind.
pub(crate) fn questions_as_rows(text: &str, left_out: &mut Tallies<()>) -> Option<String> {
    let mut top =
        text.lines().filter(|line| !line.trim().is_empty()).take(MAX_LINES_ABOVE_QUESTIONS);
    if !top.any(|line| after_label(line, 'Q').is_some())
        || !text.lines().any(|line| after_label(line, 'A').is_some())
    {
        return None;
    }
    let mut rows = String::with_capacity(text.len());
    let mut open = None;
    for (number, line) in (1..).zip(text.lines().chain([""])) {
        let question = after_label(line, 'Q');
        if question.is_some() || (open == Some(Side::Back) && line.trim().is_empty()) {
            rows += match open.take() {
                Some(Side::Front) => "\"\t",
                Some(Side::Back) => "\"",
                None => "",
            };
        }
        if number > 1 {
            rows.push('\n');
        }
        let (start, face) = match (question, after_label(line, 'A'), open) {
            (Some(question), ..) => {
                open = Some(Side::Front);
                ("\"", question)
            }
            (_, Some(answer), Some(Side::Front)) => {
                open = Some(Side::Back);
                ("\"\t\"", answer)
            }
            (_, _, Some(_)) => ("", line),
            (_, _, None) => {
                if !line.trim().is_empty() {
                    left_out.add(number, ());
                }
                ("", "")
            }
        };
        rows.extend([start, &face.replace('"', "\"\"")]);
    }
    Some(rows + if open.is_some() { "\"\t\n" } else { "" })
}

fn after_label(line: &str, letter: char) -> Option<&str> {
    line.trim_start().strip_prefix([letter, letter.to_ascii_lowercase()])?.strip_prefix(':')
}

/// Such as `|---|:--:|`.
fn is_table_rule(line: &str) -> bool {
    let has_only_strokes = line.chars().all(|character| matches!(character, '|' | '-' | ':' | ' '));
    has_only_strokes && line.contains('|') && line.contains("---")
}

/// Color codes go before the rows are split, because `ESC[1;31m` holds a semicolon.
fn push_without_colors(clean: &mut String, line: &str) {
    let mut rest = line;
    while let Some((before, after)) = rest.split_once(ESCAPE) {
        clean.push_str(before);
        if let Some(after_code) = skip_code(after) {
            rest = after_code;
        } else {
            clean.push(ESCAPE);
            rest = after;
        }
    }
    clean.push_str(rest);
}

/// What follows the code that an escape character has begun, if `text` starts with one.
fn skip_code(text: &str) -> Option<&str> {
    // `tput sgr0` sends this before it resets the colors.
    if let Some(rest) = text.strip_prefix("(B") {
        return Some(rest);
    }
    let is_parameter = |character| matches!(character, '0'..='9' | ';' | ':' | '?');
    let rest = text.strip_prefix('[')?.trim_start_matches(is_parameter);
    rest.strip_prefix(|last: char| last.is_ascii_alphabetic())
}

/// A spreadsheet pads every line with its separator.
const PADDING: [char; 3] = ['\t', ',', ';'];

/// What the top of a file says about its rows.
#[derive(Default)]
pub(crate) struct Preamble<'a> {
    /// Anki's export has no title and no header among its rows.
    pub(crate) is_anki: bool,
    pub(crate) markup: Option<Markup>,
    /// The names of the columns, not yet split.
    pub(crate) names: Option<Passage<'a>>,
    /// The columns that hold a deck's name, tags and the like, from 0.
    pub(crate) bookkeeping: Vec<usize>,
    separator: Option<Passage<'a>>,
}

impl<'a> Preamble<'a> {
    /// Reads the top of `text`, and returns it with the rows below.
    pub(crate) fn read(text: &'a str, left_out: &mut Tallies<()>) -> (Self, Passage<'a>) {
        let mut top = text.lines().take_while(|line| {
            line.starts_with('#') || line.trim().is_empty() || Directive::parse(line).is_some()
        });
        let is_anki = top.any(|line| line.starts_with('#') && Directive::parse(line).is_some());
        let mut preamble = Self { is_anki, ..Self::default() };
        // Elsewhere a line such as `#fff,white` is a pair.
        let comment_mark = if is_anki { "#" } else { "# " };
        let mut body = Passage { text, line: 1, has_comments: is_anki };
        while let Some((line, rest)) = body.text.split_once('\n') {
            if let Some(directive) = Directive::parse(line) {
                preamble.obey(directive, body.line);
            } else if line.starts_with(comment_mark) {
                left_out.add(body.line, ());
            } else if !line.trim().is_empty() {
                break;
            }
            body = Passage { text: rest, line: body.line + 1, ..body };
        }
        (preamble, body)
    }

    /// The separator that the file names, if it does.
    pub(crate) fn separator(&self) -> Result<Option<Separator>, ParseError> {
        let Some(Passage { text, line, .. }) = self.separator else { return Ok(None) };
        let Some(separator) = parse_separator(text) else {
            let cause = format!("unknown separator '{}'", excerpt(text));
            return Err(ParseError::new(Kind::Shape, cause).on_line(line));
        };
        Ok(Some(separator))
    }

    fn obey(&mut self, directive: Directive<'a>, line: usize) {
        match directive {
            Directive::Separator(text) => self.separator = Some(Passage::new(text, line)),
            Directive::Markup(markup) => self.markup = Some(markup),
            Directive::Names(text) => self.names = Some(Passage::new(text, line)),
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
        // Obsidian's tag. As in Anki's files, a line without the separator is then no card.
        if line.starts_with(OBSIDIAN_TAG) {
            return Some(Self::Separator("::"));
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
        _ if word == "::" => Some(Separator::DOUBLE_COLON),
        _ => Separator::from_name(word),
    }
}

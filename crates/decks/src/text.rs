//! From the bytes of a deck to clean text, and the signs that it is a note in Markdown.

use model::memory::Side;
use model::notation::{ParseError, ParseErrorKind as Kind, decode_strictly, is_fence, lines};
use serde::de::IgnoredAny;

use crate::limits::{MAX_DECK_BYTES, MAX_LINES, past_limit};
use crate::options::{DeckOptions, Separator};
use crate::report::Tallies;

pub(crate) const OBSIDIAN_TAG: &str = "#flashcards";
const MAX_LINES_ABOVE_QUESTIONS: usize = 6;
const ESCAPE: &str = "\x1b";

/// A file's text with `\n` after every line. A line of Markdown's own is left empty.
#[derive(Default)]
pub(crate) struct CleanText {
    pub(crate) text: String,
    /// The separator that the player gave, or the one that `Q:` and `A:` lines were given.
    pub(crate) separator: Option<Separator>,
    /// The line above each rule of a table in Markdown.
    pub(crate) header_lines: Vec<usize>,
    /// Whether it has front matter or Obsidian's tag.
    pub(crate) is_tagged: bool,
}

impl CleanText {
    pub(crate) fn new(
        bytes: &[u8],
        options: &DeckOptions,
        left_out: &mut Tallies<()>,
    ) -> Result<Self, ParseError> {
        refuse_archive(bytes)?;
        let text = decode_strictly(bytes, MAX_DECK_BYTES)?;
        refuse_json(&text)?;
        let front_matter = front_matter_lines(&text).unwrap_or(0);
        let mut clean = Self { separator: options.separator.clone(), ..Self::default() };
        clean.text.reserve(text.len() + 1);
        clean.is_tagged = front_matter > 0;
        for (number, line) in lines(&text) {
            if number > MAX_LINES {
                return Err(past_limit(MAX_LINES, "lines", number));
            }
            clean.is_tagged |= line.starts_with(OBSIDIAN_TAG);
            let is_rule = is_table_rule(line);
            clean.header_lines.extend(is_rule.then_some(number - 1));
            if number <= front_matter || is_rule || is_fence(line) || is_html_comment(line) {
                left_out.add(number, ());
            } else {
                push_without_colors(&mut clean.text, line);
            }
            clean.text.push('\n');
        }
        if clean.separator.is_none() && has_questions(&clean.text) {
            clean.text = questions_as_rows(&clean.text, left_out);
            clean.separator = Some(Separator::TAB);
        }
        Ok(clean)
    }

    /// Whether it has the signs of a note whose cards have this separator.
    pub(crate) fn suggests(&self, separator: &str) -> bool {
        (separator == "|" && !self.header_lines.is_empty()) || (separator == "::" && self.is_tagged)
    }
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

/// How many lines the YAML at the top takes, with the `---` on both sides of it.
fn front_matter_lines(text: &str) -> Option<usize> {
    // Cards may stand between such rules too, and neither `Q: dog` nor `dog::chien` is a property.
    let is_property = |line: &str| {
        let (key, value) = line.split_once(':').unwrap_or_default();
        key.len() > 1 && (value.is_empty() || value.starts_with(' '))
    };
    let is_value =
        |line: &str| line.is_empty() || line.starts_with([' ', '#']) || line.starts_with("- ");
    let mut lines = lines(text).map(|(number, line)| (number, line.trim_end()));
    lines.next().filter(|&(_, line)| line == "---")?;
    lines.next().filter(|&(_, line)| is_property(line))?;
    let (number, line) = lines.find(|&(_, line)| !is_property(line) && !is_value(line))?;
    (line == "---").then_some(number)
}

/// Such as `|---|:--:|`.
fn is_table_rule(line: &str) -> bool {
    let has_only_strokes = line.chars().all(|character| matches!(character, '|' | '-' | ':' | ' '));
    has_only_strokes && line.contains('|') && line.contains("---")
}

/// Obsidian keeps its schedule in such a line below each card.
fn is_html_comment(line: &str) -> bool {
    let inside = line.trim().strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
    inside.is_some_and(|inside| !inside.contains("-->"))
}

/// Color codes go before the rows are split, because `ESC[1;31m` holds a semicolon.
fn push_without_colors(clean: &mut String, line: &str) {
    let mut pieces = line.split(ESCAPE);
    clean.extend(pieces.next());
    for piece in pieces {
        match skip_code(piece) {
            Some(rest) => clean.push_str(rest),
            None => clean.extend([ESCAPE, piece]),
        }
    }
}

/// What follows the code that an escape character has begun, if `text` starts with one.
fn skip_code(text: &str) -> Option<&str> {
    let is_parameter = |character| matches!(character, '0'..='9' | ';' | ':' | '?');
    let end = text.strip_prefix('[').map(|code| code.trim_start_matches(is_parameter));
    // `tput sgr0` sends `(B` before it resets the colors.
    text.strip_prefix("(B").or_else(|| end?.strip_prefix(|last: char| last.is_ascii_alphabetic()))
}

fn has_questions(text: &str) -> bool {
    let filled = text.lines().filter(|line| !line.trim().is_empty());
    filled.take(MAX_LINES_ABOVE_QUESTIONS).any(|line| after_label(line, 'Q').is_some())
        && text.lines().any(|line| after_label(line, 'A').is_some())
}

/// Rewrites `Q:` and `A:` lines as quoted rows with a tab, each on the lines that it had.
fn questions_as_rows(text: &str, left_out: &mut Tallies<()>) -> String {
    let mut rows = String::with_capacity(text.len());
    let mut open = None;
    let escaped = |face: &str| face.replace('"', "\"\"");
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
        if let Some(question) = question {
            open = Some(Side::Front);
            rows.extend(["\"", &escaped(question)]);
        } else if let (Some(answer), Some(Side::Front)) = (after_label(line, 'A'), open) {
            open = Some(Side::Back);
            rows.extend(["\"\t\"", &escaped(answer)]);
        } else if open.is_some() {
            rows += &escaped(line);
        } else if !line.trim().is_empty() {
            left_out.add(number, ());
        }
    }
    rows + if open.is_some() { "\"\t\n" } else { "" }
}

fn after_label(line: &str, letter: char) -> Option<&str> {
    line.trim_start().strip_prefix([letter, letter.to_ascii_lowercase()])?.strip_prefix(':')
}

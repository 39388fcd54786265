//! From the bytes of a deck to text without what a terminal or Markdown added to it.

use model::notation::{ParseError, decode_strictly, is_fence, lines};

use crate::limits::{MAX_DECK_BYTES, MAX_LINES, past_limit};
use crate::report::{Heading, Tallies};

const ESCAPE: char = '\x1b';

/// The text with `\n` after every line. A line of Markdown's own is left empty.
pub(crate) fn text(bytes: &[u8], headings: &mut Tallies<Heading>) -> Result<String, ParseError> {
    let text = decode_strictly(bytes, MAX_DECK_BYTES)?;
    let mut clean = String::with_capacity(text.len() + 1);
    for (number, line) in lines(&text) {
        if number > MAX_LINES {
            return Err(past_limit(MAX_LINES, "lines", number));
        }
        if is_fence(line) {
            headings.add(number, Heading::Fence);
        } else if is_table_rule(line) {
            headings.add(number, Heading::Rule);
        } else {
            push_without_colors(&mut clean, line);
        }
        clean.push('\n');
    }
    Ok(clean)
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

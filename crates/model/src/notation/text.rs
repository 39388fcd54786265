//! From bytes to lines, and from untrusted text to something that is safe to print.

use std::borrow::Cow;

use super::ParseError;

const EXCERPT_CHARS: usize = 24;

/// Writes control codes and invisible characters as escapes, so that `text` is safe on a terminal.
///
/// ```
/// assert_eq!(model::notation::escape("é\x1b[2J"), r"é\u{1b}[2J");
/// ```
pub fn escape(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        // An accent is escaped only at the start of a string, so put a letter before it.
        let probe = String::from_iter(['a', character]);
        match character {
            '\\' | '\'' | '"' => safe.push(character),
            _ => safe.extend(probe.escape_debug().skip(1)),
        }
    }
    safe
}

/// The start of `text`, [escaped](escape), to quote in a message.
///
/// ```
/// assert_eq!(model::notation::excerpt(&"z".repeat(99)), "z".repeat(24) + "...");
/// ```
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => escape(&text[..end]) + "...",
        None => escape(text),
    }
}

/// A number written in digits alone.
pub(crate) fn natural<T: std::str::FromStr>(word: &str) -> Option<T> {
    if word.starts_with('+') { None } else { word.parse().ok() }
}

/// Reads UTF-8, UTF-16 with a byte-order mark, and failing those, Latin-1.
pub(crate) fn decode(bytes: &[u8], limit: usize) -> Result<Cow<'_, str>, ParseError> {
    if bytes.len() > limit {
        return Err(ParseError::new(format!("the file is past the limit of {} MiB", limit >> 20)));
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?.into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?.into(),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), Cow::from),
    };
    match text.find('\0') {
        Some(nul) => Err(ParseError::new(
            "this is not text (save it as UTF-8, or as UTF-16 with a byte-order mark)",
        )
        .on_line(lines(&text[..=nul]).count())),
        None => Ok(text),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ParseError> {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let text = String::from_utf16(&units).ok().filter(|_| odd.is_empty());
    text.ok_or_else(|| ParseError::new("the UTF-16 text is cut short or damaged"))
}

/// The lines of `text`, numbered from 1, whichever way they end.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

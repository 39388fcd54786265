//! Fits text into the columns and the lines that it has.

use unicode_width::UnicodeWidthStr;

/// A space at which [`wrap`] must not break.
pub(crate) const NO_BREAK: &str = "\u{a0}";
/// Ends a text that is cut short.
const CUT: &str = "..";

/// The columns that `number` takes.
pub(crate) fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// Breaks `text` into lines of at most `width` columns, between words where it can.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    // Options such as --first-card must not be split at their hyphens.
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().map(|line| line.replace(NO_BREAK, " ")).collect()
}

/// `text` in at most `rows` lines of `width` columns. The last line is cut short if it must be.
pub(crate) fn fit(text: &str, width: usize, rows: usize) -> Vec<String> {
    let rows = rows.max(1);
    let mut lines = wrap(text, width.max(1));
    if lines.len() > rows {
        let rest = lines.split_off(rows - 1).join(" ");
        lines.push(shorten(&rest, width));
    }
    // One wide character can be too much for a line.
    lines.iter().map(|line| shorten(line, width)).collect()
}

/// `text` in at most `width` columns.
pub(crate) fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let prefixes = text.char_indices().map(|(end, _)| &text[..end]);
    let longest = prefixes.take_while(|prefix| prefix.width() + CUT.len() <= width).last();
    match longest {
        Some(prefix) => format!("{prefix}{CUT}"),
        None => ".".repeat(width),
    }
}

/// The longest end of `text` that takes at most `width` columns.
pub(crate) fn tail(text: &str, width: usize) -> &str {
    let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
    ends.find(|end| end.width() <= width).unwrap_or_default()
}

/// `text` in the middle of `width` columns. `format!` counts characters, not columns.
pub(crate) fn centered(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    let left = " ".repeat(spare / 2);
    let right = " ".repeat(spare.div_ceil(2));
    left + text + &right
}

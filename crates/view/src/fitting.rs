//! Measures text, and fits it into the columns and the lines that it has.

use unicode_segmentation::UnicodeSegmentation;

/// A space at which [`wrap`] must not break.
pub const NO_BREAK: &str = "\u{a0}";
/// Ends a text that is cut short.
const CUT: &str = "..";

/// The columns that `number` takes.
pub fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// Breaks `text` into lines of at most `width` columns, between words where it can.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let lines = text.split('\n').flat_map(|paragraph| wrap_paragraph(paragraph, width));
    lines.map(|line| line.trim_end_matches(' ').replace(NO_BREAK, " ")).collect()
}

/// Each line keeps the spaces at its end, which may pass `width`.
fn wrap_paragraph(paragraph: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0;
    for word in paragraph.split_inclusive(' ').flat_map(|word| break_word(word, width)) {
        let needed = word.trim_end_matches(' ').width();
        if needed > 0 && used > 0 && used + needed > width {
            lines.push(std::mem::take(&mut line));
            used = 0;
        }
        line += word;
        used += word.width();
    }
    lines.push(line);
    lines
}

/// The parts of `word` that take a line each. It has only one if it fits.
fn break_word(word: &str, width: usize) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut used = 0;
    for (index, grapheme) in word.trim_end_matches(' ').grapheme_indices(true) {
        if used > 0 && used + grapheme.width() > width {
            parts.push(&word[start..index]);
            start = index;
            used = 0;
        }
        used += grapheme.width();
    }
    parts.push(&word[start..]);
    parts
}

/// `text` in at most `rows` lines of `width` columns. The last line is cut short if it must be.
pub fn fit(text: &str, width: usize, rows: usize) -> Vec<String> {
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
pub fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    match width.checked_sub(CUT.len()) {
        Some(room) => format!("{}{CUT}", head(text, room)),
        None => ".".repeat(width),
    }
}

/// The longest start of `text` that takes at most `width` columns.
fn head(text: &str, width: usize) -> &str {
    let mut used = 0;
    for (start, grapheme) in text.grapheme_indices(true) {
        used += grapheme.width();
        if used > width {
            return &text[..start];
        }
    }
    text
}

/// The longest end of `text` that takes at most `width` columns.
pub fn tail(text: &str, width: usize) -> &str {
    let mut used = 0;
    for (start, grapheme) in text.grapheme_indices(true).rev() {
        used += grapheme.width();
        if used > width {
            return &text[start + grapheme.len()..];
        }
    }
    text
}

/// `text` at the left of `width` columns. `format!` counts characters, not columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// `text` in the middle of `width` columns.
pub fn centered(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    let left = " ".repeat(spare / 2);
    let right = " ".repeat(spare.div_ceil(2));
    left + text + &right
}

/// The columns that text takes on a terminal. Nothing else in the workspace measures text.
pub trait TextWidth {
    /// The columns that it takes. A control character takes none, since it is never drawn.
    fn width(&self) -> usize;
}

impl TextWidth for str {
    fn width(&self) -> usize {
        // Most text is ASCII, which is measured many times faster without looking for graphemes.
        if self.is_ascii() {
            return self.bytes().filter(|byte| !byte.is_ascii_control()).count();
        }
        self.graphemes(true).map(grapheme_width).sum()
    }
}

/// A grapheme is what a reader takes for one character, such as a letter with its accent.
pub fn grapheme_width(grapheme: &str) -> usize {
    if grapheme.contains(char::is_control) {
        0
    } else {
        unicode_width::UnicodeWidthStr::width(grapheme)
    }
}

#[cfg(test)]
mod tests {
    use super::TextWidth;
    use super::{shorten, tail, wrap};

    #[test]
    fn lines_break_between_words_and_else_within_one() {
        assert_eq!(wrap("add --first-card now", 12), ["add", "--first-card", "now"]);
        assert_eq!(wrap("  a  b   c\n\nd ", 6), ["  a  b", "c", "", "d"]);
        assert_eq!(wrap("a bcdefgh i", 5), ["a", "bcdef", "gh i"]);
        assert_eq!(wrap("play m\u{a0}1\u{a0}2", 8), ["play", "m 1 2"]);
        assert_eq!(wrap("日本", 1), ["日", "本"]);
        assert_eq!(wrap("", 5), [""]);
    }

    #[test]
    fn a_character_with_a_mark_takes_two_columns_and_stays_whole() {
        for character in ["ｶﾞ", "❤\u{fe0f}", "👩\u{200d}🚀"] {
            let text = character.repeat(3);
            assert_eq!(wrap(&text, 5), [&character.repeat(2), character]);
            assert_eq!(shorten(&text, 5), format!("{character}.."));
            assert_eq!(tail(&text, 3), character);
        }
    }

    #[test]
    fn text_is_as_wide_as_its_graphemes() {
        for (text, columns) in [
            ("cat", 3),
            ("a\tb", 2),
            ("é\u{7}", 1),
            ("e\u{301}", 1),
            ("日本", 4),
            ("ｶﾞｯﾊﾟ", 5),
            ("❤\u{fe0f}", 2),
            ("👩\u{200d}🚀", 2),
            ("🇫🇷", 2),
            ("\u{644}\u{627}", 2),
        ] {
            assert_eq!(text.width(), columns, "{text}");
        }
    }
}

//! From one line to its fields: separators, quotes and the `|` frame.

use super::{Dialect, Line, LineKind, Row};
use crate::notation::{ParseError, ParseErrorKind as Kind, natural};

/// A line is split no further than this, which is enough to show that it is too long.
const MAX_FIELDS: usize = Dialect::CUTOFF + 1;

/// Each opening quote with its closing one. Word processors write the curly ones.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// What a tab means in a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tabs {
    /// It ends a field as a comma does, so that two in a row have an empty cell between them.
    Separators,
    /// It is the same as a space.
    WhiteSpace,
}

impl Tabs {
    /// Tabs are separators only in a file whose rows have no other separator.
    pub(super) fn in_file(lines: &[Line], dialect: &Dialect) -> Self {
        let row_lines = lines.iter().filter(|line| line.kind == LineKind::Row);
        let rows = || row_lines.clone().map(|line| &*line.text);
        let fields = || rows().flat_map(|row| row.split('\t')).map(unquote);

        let has_tab_beside_text = rows().any(|row| row.contains('\t') && !row.trim().is_empty());
        if !has_tab_beside_text {
            return Self::WhiteSpace;
        }
        let is_other_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
        if fields().any(|field| field.contains(is_other_separator)) {
            return Self::WhiteSpace;
        }
        let has_tab_between_cells = rows().any(|row| row.trim().contains('\t'));
        if has_tab_between_cells {
            return Self::Separators;
        }
        // Every tab is at an end of its row. Before a packed row such as `RGB` it is indentation,
        // and before a single cell it marks an empty one.
        let is_packed = |field: &str| field.chars().nth(1).is_some() && field != "-1";
        if dialect.allows_packed_rows && fields().any(is_packed) {
            Self::WhiteSpace
        } else {
            Self::Separators
        }
    }

    /// The kind of `line`, given that nothing but tabs is a row only where they are separators.
    pub(super) fn kind_of(self, line: &Line) -> LineKind {
        if self == Self::WhiteSpace && line.is_only_tabs() { LineKind::Gap } else { line.kind }
    }
}

/// Splits `line` at its separators, and each part again at white space.
pub(super) fn split<'a>(line: &'a Line, tabs: Tabs) -> Result<Row<'a>, ParseError> {
    let Unframed { label, text } = unframe(&line.text);
    // `R,G;B,Y` may be two rows, so it must not be read as one.
    if line.kind == LineKind::Row && text.contains(',') && text.contains(';') {
        let cause =
            "this line mixes commas and semicolons; use one of them, and a line for each row";
        return Err(line.error(Kind::Shape, cause));
    }

    let is_separator = |c: char| c == ',' || c == ';' || (c == '\t' && tabs == Tabs::Separators);
    let mut fields = Vec::new();
    for part in text.split(is_separator).map(unquote) {
        let room = MAX_FIELDS - fields.len();
        if room == 0 {
            break;
        }
        if part.is_empty() {
            fields.push("");
        } else {
            fields.extend(part.split_whitespace().map(unquote).take(room));
        }
    }
    Ok(Row { line: line.number, fields, label, kind_below: None })
}

/// The parts of a line such as `3 | R G B |`.
struct Unframed<'a> {
    /// The row number before the frame.
    label: Option<&'a str>,
    /// What is inside the frame, or the whole line if it has none.
    text: &'a str,
}

fn unframe(line: &str) -> Unframed<'_> {
    let text = line.trim_end().strip_suffix('|').unwrap_or(line);
    if let Some((before, inside)) = text.split_once('|') {
        let before = before.trim();
        if before.is_empty() {
            return Unframed { label: None, text: inside };
        }
        if natural::<usize>(before).is_some() {
            return Unframed { label: Some(before), text: inside };
        }
    }
    Unframed { label: None, text }
}

/// `field` without the white space and the one pair of quotes around it.
fn unquote(field: &str) -> &str {
    let field = field.trim();
    for (open, close) in QUOTES {
        // `"R" "G"` starts and ends with a quote too, but those are not a pair.
        if let Some(rest) = field.strip_prefix(open)
            && let Some(inside) = rest.strip_suffix(close)
            && !inside.contains(close)
        {
            return inside.trim();
        }
    }
    field
}

/// Each character as a string of its own.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true).take(MAX_FIELDS)
}

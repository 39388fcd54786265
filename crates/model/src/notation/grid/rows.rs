//! From the lines of one board to its titles and its rows, as fields.

use super::{Dialect, Line, LineKind};
use crate::notation::text::{excerpt, natural};
use crate::notation::{ParseError, ParseErrorKind as Kind};

#[derive(Clone)]
pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    /// An empty field is an empty cell.
    pub(crate) fields: Vec<&'a str>,
    /// The number before the left side of a `|` frame.
    pub(super) label: Option<&'a str>,
    pub(super) is_above_rule: bool,
    /// Whether code such as `"board":` follows it, so that it is not part of what comes next.
    pub(super) is_above_code: bool,
}

impl Row<'_> {
    pub(crate) fn error(&self, kind: Kind, cause: impl ToString) -> ParseError {
        ParseError::new(kind, cause).on_line(self.line)
    }
}

/// Tabs mark fields only where they are the one separator; elsewhere they are white space.
pub(super) fn is_tab_separated(lines: &[Line], dialect: &Dialect) -> bool {
    let rows = || lines.iter().filter(|line| line.kind == LineKind::Row).map(|line| &*line.text);
    let fields = || rows().flat_map(|row| row.split('\t')).map(unquote);
    let is_between_cells = || rows().any(|row| row.trim().contains('\t'));
    // Around packed rows, a tab is indentation.
    let is_packed =
        || dialect.packs && fields().any(|field| field.chars().nth(1).is_some() && field != "-1");
    rows().any(|row| row.contains('\t') && !row.trim().is_empty())
        && !fields()
            .any(|field| field.contains(|c: char| c.is_whitespace() || c == ',' || c == ';'))
        && (is_between_cells() || !is_packed())
}

/// The titles, and at least one row. A line with a word below the first row is a row with a typo.
pub(super) fn read<'a>(
    lines: &'a [Line],
    has_tabs: bool,
    dialect: &Dialect,
) -> Result<(Vec<Row<'a>>, Vec<Row<'a>>), ParseError> {
    let is_content = |line: &Line| {
        matches!(line.kind, LineKind::Title | LineKind::Row) && (has_tabs || !line.is_only_tabs())
    };
    let lines: Vec<_> = lines
        .iter()
        .filter(|line| is_content(line) || matches!(line.kind, LineKind::Rule | LineKind::Ignored))
        .collect();
    let content: Vec<_> = lines.iter().copied().filter(|line| is_content(line)).collect();
    let mut rows = Vec::new();
    for (place, line) in lines.iter().enumerate().filter(|(_, line)| is_content(line)) {
        let is_above = |kind| lines.get(place + 1).is_some_and(|next| next.kind == kind);
        let (is_above_rule, is_above_code) =
            (is_above(LineKind::Rule), is_above(LineKind::Ignored));
        let row = Row { is_above_rule, is_above_code, ..split(line, has_tabs)? };
        if row.fields.len() > Dialect::CUTOFF && line.kind == LineKind::Row {
            return Err(dialect.too_large(row.line));
        }
        rows.push(row);
    }
    let body = rows.split_off(first_row(&content, dialect));
    match (body.first(), rows.first()) {
        (Some(_), _) => Ok((rows, body)),
        (None, Some(title)) => Err(title.error(
            Kind::NoBoard,
            format!("no board, only text: '{}'", excerpt(&title.fields.join(" "))),
        )),
        (None, None) => Err(ParseError::new(Kind::NoBoard, "no board: there are no rows")),
    }
}

/// The place of the first row. If every line has a word but they look like rows, the word is the
/// fault to name.
fn first_row(lines: &[&Line], dialect: &Dialect) -> usize {
    let length = |line: &Line| line.text.trim().chars().count();
    let starts_like_row = |line: &Line| {
        line.text
            .trim()
            .split([' ', '\t', ',', ';'])
            .next()
            .is_some_and(|word| !dialect.is_prose(word))
    };
    lines.iter().position(|line| line.kind == LineKind::Row).unwrap_or_else(|| match lines {
        [first, ..] if starts_like_row(first) => 0,
        [.., before, last] if length(before) == length(last) => {
            lines.iter().rposition(|line| length(line) != length(last)).map_or(0, |title| title + 1)
        }
        _ => lines.len(),
    })
}

fn split<'a>(line: &'a Line, has_tabs: bool) -> Result<Row<'a>, ParseError> {
    let (label, text) = unframe(&line.text);
    if line.kind == LineKind::Row && text.contains(',') && text.contains(';') {
        return Err(line.error(
            Kind::Shape,
            "this line mixes commas and semicolons; use one of them, and a line for each row",
        ));
    }
    let is_separator = |c: char| c == ',' || c == ';' || (has_tabs && c == '\t');
    let words = |field: &'a str| {
        let field = unquote(field);
        field.split_whitespace().map(unquote).chain(field.is_empty().then_some(""))
    };
    let fields = text.split(is_separator).flat_map(words).take(Dialect::CUTOFF + 1).collect();
    Ok(Row { line: line.number, fields, label, is_above_rule: false, is_above_code: false })
}

/// Takes off the `|` on either side of a row, and the row number before it.
fn unframe(text: &str) -> (Option<&str>, &str) {
    let text = text.trim_end().strip_suffix('|').unwrap_or(text);
    match text.split_once('|') {
        Some((label, rest)) if label.trim().is_empty() => (None, rest),
        Some((label, rest)) if natural::<usize>(label.trim()).is_some() => {
            (Some(label.trim()), rest)
        }
        _ => (None, text),
    }
}

fn unquote(field: &str) -> &str {
    let field = field.trim();
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = quotes.into_iter().find_map(|(open, close)| {
        field.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    });
    inside.unwrap_or(field).trim()
}

/// Each character as a string of its own.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true).take(Dialect::CUTOFF + 1)
}

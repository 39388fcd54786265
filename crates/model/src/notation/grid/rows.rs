//! From the lines of one board to its titles and its rows.

use super::{Dialect, Line, LineKind, Row, Tabs, fields};
use crate::notation::{ParseError, ParseErrorKind as Kind, excerpt};

pub(super) struct TitledRows<'a> {
    pub(super) titles: Vec<Row<'a>>,
    /// There is at least one.
    pub(super) rows: Vec<Row<'a>>,
}

/// Titles stand only above the first row. Below it, a line with a word is a row with a typo.
pub(super) fn read<'a>(
    lines: &'a [Line],
    tabs: Tabs,
    dialect: &Dialect,
) -> Result<TitledRows<'a>, ParseError> {
    // Rules and code are no content, but they tell something about the row above them.
    let is_relevant = |line: &&Line| {
        let kind = tabs.kind_of(line);
        matches!(kind, LineKind::Title | LineKind::Row | LineKind::Rule | LineKind::Ignored)
    };
    let mut relevant = lines.iter().filter(is_relevant).peekable();
    let mut content_lines = Vec::new();
    let mut content = Vec::new();
    while let Some(line) = relevant.next() {
        if matches!(line.kind, LineKind::Rule | LineKind::Ignored) {
            continue;
        }
        let mut row = fields::split(line, tabs)?;
        if line.kind == LineKind::Row && row.fields.len() > Dialect::CUTOFF {
            return Err(dialect.too_large(row.line));
        }
        row.kind_below = relevant.peek().map(|below| below.kind);
        content_lines.push(line);
        content.push(row);
    }

    let Some(first_row) = first_row(&content_lines, dialect) else {
        return Err(no_board(&content));
    };
    let rows = content.split_off(first_row);
    Ok(TitledRows { titles: content, rows })
}

/// The index of the first row among titles and rows.
fn first_row(lines: &[&Line], dialect: &Dialect) -> Option<usize> {
    if let Some(index) = lines.iter().position(|line| line.kind == LineKind::Row) {
        return Some(index);
    }
    // Every line has a word. If they look like rows all the same, they are read as rows, so that
    // the error names the word and does not just say that there is no board.
    if starts_like_row(lines.first()?, dialect) {
        return Some(0);
    }
    // Several lines of one length at the end look like rows too.
    let length = |line: &Line| line.text.trim().chars().count();
    let last_length = length(lines.last()?);
    let alike = lines.iter().rev().take_while(|line| length(line) == last_length).count();
    if alike >= 2 { Some(lines.len() - alike) } else { None }
}

fn starts_like_row(line: &Line, dialect: &Dialect) -> bool {
    let first_word = line.text.trim().split([' ', '\t', ',', ';']).next();
    first_word.is_some_and(|word| !dialect.is_prose(word))
}

fn no_board(titles: &[Row]) -> ParseError {
    match titles.first() {
        Some(title) => {
            let cause = format!("no board, only text: '{}'", excerpt(&title.text()));
            title.error(Kind::NoBoard, cause)
        }
        None => ParseError::new(Kind::NoBoard, "no board: there are no rows"),
    }
}

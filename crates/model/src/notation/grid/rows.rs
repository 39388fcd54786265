//! From the lines of one board to its rows of fields, and from those to a rectangle of cells.

use super::{Dialect, Line, LineKind};
use crate::Size;
use crate::notation::{ParseError, ParseErrorKind as Kind, excerpt, natural};

#[derive(Clone)]
pub(crate) struct Row<'a> {
    /// Its line in the file, from 1.
    pub(crate) line: usize,
    /// There is at least one. An empty field is an empty cell.
    pub(crate) fields: Vec<&'a str>,
    /// Its row number, once that has been told from the cells.
    pub(super) label: Option<&'a str>,
    /// The kind of the next line that is a row, a title, a rule or code.
    pub(super) kind_below: Option<LineKind>,
}

impl Row<'_> {
    pub(crate) fn error(&self, kind: Kind, cause: impl ToString) -> ParseError {
        ParseError::new(kind, cause).on_line(self.line)
    }

    /// Whether the first of several fields is a number, which may be that of the row.
    pub(crate) fn starts_with_number(&self) -> bool {
        self.fields.len() > 1 && natural::<usize>(self.fields[0]).is_some()
    }

    /// Whether the last field is empty, as it is after a trailing separator.
    pub(super) fn ends_with_empty_field(&self) -> bool {
        self.fields.last() == Some(&"")
    }

    /// Whether a line of `=` follows it, as one follows column numbers.
    pub(super) fn is_above_rule(&self) -> bool {
        self.kind_below == Some(LineKind::Rule)
    }

    /// Whether code such as `"board":` follows it, so that it is not part of what comes next.
    pub(super) fn is_above_code(&self) -> bool {
        self.kind_below == Some(LineKind::Ignored)
    }

    /// The fields with a space between them, to quote in a message.
    pub(super) fn text(&self) -> String {
        self.fields.join(" ")
    }
}

pub(crate) struct TitledRows<'a> {
    pub(super) titles: Vec<Row<'a>>,
    /// There is at least one.
    pub(super) rows: Vec<Row<'a>>,
}

/// Titles stand only above the first row. Below it, a line with a word is a row with a typo.
pub(crate) fn read<'a>(lines: &'a [Line], dialect: &Dialect) -> Result<TitledRows<'a>, ParseError> {
    // Rules and code are no content, but they tell something about the row above them.
    let is_relevant = |line: &&Line| {
        matches!(line.kind, LineKind::Title | LineKind::Row | LineKind::Rule | LineKind::Ignored)
    };
    let mut relevant = lines.iter().filter(is_relevant).peekable();
    let mut content_lines = Vec::new();
    let mut content = Vec::new();
    while let Some(line) = relevant.next() {
        if matches!(line.kind, LineKind::Rule | LineKind::Ignored) {
            continue;
        }
        let mut row = split(line)?;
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

/// A line is split no further than this, which is enough to show that it is too long.
const MAX_FIELDS: usize = Dialect::CUTOFF + 1;

/// Each opening quote with its closing one. Word processors write the curly ones.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Splits `line` at its separators, and each part again at white space.
fn split<'a>(line: &'a Line) -> Result<Row<'a>, ParseError> {
    let Unframed { label, text } = unframe(&line.text);
    // `R,G;B,Y` may be two rows, so it must not be read as one.
    if line.kind == LineKind::Row && text.contains(',') && text.contains(';') {
        let cause =
            "this line mixes commas and semicolons; use one of them, and a line for each row";
        return Err(line.error(Kind::Shape, cause));
    }

    let mut fields = Vec::new();
    for part in text.split([',', ';', '\t']).map(unquote) {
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
pub(super) fn unquote(field: &str) -> &str {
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

pub(crate) struct Rectangle<T> {
    pub(crate) size: Size,
    /// Row by row.
    pub(crate) cells: Vec<T>,
}

/// Reads every field with `read_cell`, and reports the first fault in the order of the file.
pub(crate) fn rectangle<T>(
    rows: &[Row],
    dialect: &Dialect,
    read_cell: fn(&str) -> Result<T, String>,
) -> Result<Rectangle<T>, ParseError> {
    let no_cells = || ParseError::new(Kind::NoBoard, "no board: there are no cells");
    let first = rows.first().ok_or_else(no_cells)?;
    let width = first.fields.len();

    let mut cells = Vec::new();
    for (rows_above, row) in rows.iter().enumerate() {
        if rows_above == dialect.max_side || row.fields.len() > dialect.max_side {
            return Err(dialect.too_large(row.line));
        }
        for (col, field) in row.fields.iter().enumerate() {
            match read_cell(field) {
                Ok(cell) => cells.push(cell),
                Err(cause) => return Err(row.error(Kind::UnknownCell, cause).in_cell(col)),
            }
        }
        if row.fields.len() != width {
            return Err(different_lengths(first, row));
        }
    }
    let size = Size::new(rows.len(), width).map_err(|_| no_cells())?;
    Ok(Rectangle { size, cells })
}

fn different_lengths(first: &Row, row: &Row) -> ParseError {
    let width = first.fields.len();
    let found = row.fields.len();
    let cause =
        format!("rows of different lengths: {found} here, but {width} on line {}", first.line);
    let error = row.error(Kind::Shape, cause);

    let longer = if found > width { row } else { first };
    if found.abs_diff(width) == 1 && longer.ends_with_empty_field() {
        let line = longer.line;
        let advice =
            format!("a trailing comma or other separator adds an empty cell to line {line}");
        return error.with_advice(&advice);
    }
    error
}

//! Rows in brackets, as JSON and source code have them. However they are spread over lines, each
//! comes out as a plain row.
//!
//! ```text
//! board = [[0, 1],        Ignored  board =
//!          [1,            Row      0, 1
//!           2]]           Row      1 2
//!                         ListEnd
//! ```

use std::mem;

use super::{Dialect, Line, LineKind};
use crate::notation::{ParseError, ParseErrorKind as Kind, excerpt};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// How many brackets of a line are tried as the start of a board. Code such as
/// `int board[2][4] = {` has a few before it.
const MAX_STARTS_TRIED: usize = 8;

/// Follows the brackets of a file from line to line.
pub(super) struct Brackets<'a> {
    dialect: &'a Dialect,
    /// How many brackets are open.
    depth: usize,
    /// The line of the outermost bracket that is open.
    opened_on: usize,
    /// Whether the last bracket was an opening one, so that the next to close holds no others.
    is_innermost: bool,
    /// The text since the last bracket.
    pending: Vec<Fragment<String>>,
}

/// Text without brackets, from one line.
#[derive(Clone, Copy)]
struct Fragment<Text> {
    line: usize,
    text: Text,
}

impl<'a> Brackets<'a> {
    pub(super) fn new(dialect: &'a Dialect) -> Self {
        Self { dialect, depth: 0, opened_on: 0, is_innermost: false, pending: Vec::new() }
    }

    /// Whether `line` is inside brackets, or opens some.
    pub(super) fn cover(&self, line: &str) -> bool {
        self.depth > 0 || board_start(line, self.dialect).is_some()
    }

    /// The plain lines that are complete with this one. It fails once there are more than `room`.
    pub(super) fn read(
        &mut self,
        number: usize,
        line: &str,
        room: usize,
    ) -> Result<Vec<Line<'static>>, ParseError> {
        let mut lines = Vec::new();
        let mut rest = line;
        if self.depth == 0
            && let Some(start) = board_start(line, self.dialect)
        {
            let code = &line[..start];
            if !trim_separators(code).is_empty() {
                lines.push(Line::owned(number, LineKind::Ignored, code));
            }
            rest = &line[start..];
        }

        for part in rest.split_inclusive(is_bracket) {
            let text = part.trim_end_matches(is_bracket);
            if !trim_separators(text).is_empty() {
                self.pending.push(Fragment { line: number, text: text.to_string() });
            }
            if part.ends_with(OPENERS) {
                lines.extend(self.open(number)?);
            } else if part.ends_with(CLOSERS) {
                lines.extend(self.close(number)?);
            }
            if lines.len() > room || self.pending.len() > Dialect::CUTOFF {
                return Err(self.dialect.too_large(number));
            }
        }
        if self.depth == 0 {
            lines.extend(self.take_code()?);
        }
        Ok(lines)
    }

    /// Fails if the file has ended inside brackets.
    pub(super) fn finish(self) -> Result<(), ParseError> {
        if self.depth == 0 {
            return Ok(());
        }
        let error = ParseError::new(Kind::Shape, "a bracket is opened and not closed");
        Err(error.on_line(self.opened_on))
    }

    fn open(&mut self, number: usize) -> Result<Vec<Line<'static>>, ParseError> {
        if self.depth == 0 {
            self.opened_on = number;
        }
        self.depth += 1;
        self.is_innermost = true;
        self.take_code()
    }

    fn close(&mut self, number: usize) -> Result<Vec<Line<'static>>, ParseError> {
        self.depth = self.depth.saturating_sub(1);
        if self.is_innermost {
            self.is_innermost = false;
            self.check_for_object()?;
            return Ok(self.take_rows());
        }
        let mut lines = self.take_code()?;
        lines.push(Line::owned(number, LineKind::ListEnd, ""));
        Ok(lines)
    }

    /// The innermost brackets must hold a row or a list of rows, and neither has a key.
    fn check_for_object(&self) -> Result<(), ParseError> {
        if !self.pending.iter().any(|fragment| has_json_key(&fragment.text)) {
            return Ok(());
        }
        let cause = "this is a JSON object; only a bare array of rows can be read, \
                     such as [[0, 1], [1, 1]]";
        Err(ParseError::new(Kind::Shape, cause).on_line(self.opened_on))
    }

    /// Takes the text between two rows. It must be words, such as a key, because anything else may
    /// be a row that has lost its brackets.
    fn take_code(&mut self) -> Result<Vec<Line<'static>>, ParseError> {
        let mut lines = Vec::new();
        for fragment in self.pending.drain(..) {
            let text = trim_separators(&fragment.text);
            if !self.dialect.is_prose(text) {
                let cause = format!("'{}' stands outside the brackets of a row", excerpt(text));
                return Err(ParseError::new(Kind::Shape, cause).on_line(fragment.line));
            }
            lines.push(Line::owned(fragment.line, LineKind::Ignored, text));
        }
        Ok(lines)
    }

    /// Takes what the innermost brackets held: a list of rows as strings or as lines, or one row.
    fn take_rows(&mut self) -> Vec<Line<'static>> {
        let pending = mem::take(&mut self.pending);
        let fragments: Vec<_> = pending.iter().map(without_trailing_comma).collect();
        if fragments.is_empty() {
            return Vec::new();
        }
        if items(&fragments).all(|item| is_quoted_row(item.text)) {
            // `["RG", "GG"]`
            list_of_rows(items(&fragments).take(Dialect::CUTOFF))
        } else if self.depth == 0 && fragments.len() > 1 {
            // One pair of brackets around the whole board, with a row on each line.
            list_of_rows(fragments.into_iter())
        } else {
            // `[0, 1]`, perhaps with each cell on a line of its own.
            vec![joined_row(&fragments)]
        }
    }
}

/// Where the brackets of a board start on a line: at its start, or after code such as `board =`.
fn board_start(line: &str, dialect: &Dialect) -> Option<usize> {
    let indentation = line.len() - line.trim_start().len();
    let is_at_start = line[indentation..].starts_with(OPENERS);
    let start = if is_at_start { indentation } else { opener_after_code(line)? };

    // A title such as `Level: [easy]` has a bracket too. It has words in it, but it has no second
    // bracket right inside the first, and no JSON key.
    let inside = line[start + 1..].trim_start();
    let is_title =
        !inside.starts_with(OPENERS) && !has_json_key(inside) && dialect.is_prose(inside);
    if is_title { None } else { Some(start) }
}

/// The first bracket that follows code such as `board =`, `"board":`, `array(` or `vec!`.
fn opener_after_code(line: &str) -> Option<usize> {
    let mut openers = line.match_indices(['[', '{']).map(|(index, _)| index).take(MAX_STARTS_TRIED);
    openers.find(|&index| line[..index].trim_end().ends_with(['=', ':', '(', '!']))
}

fn has_json_key(text: &str) -> bool {
    text.contains("\":")
}

fn is_bracket(character: char) -> bool {
    OPENERS.contains(&character) || CLOSERS.contains(&character)
}

pub(super) fn trim_separators(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';')
}

/// A comma may follow the last item, and does not add an empty one.
fn without_trailing_comma(fragment: &Fragment<String>) -> Fragment<&str> {
    let text = fragment.text.trim();
    Fragment { line: fragment.line, text: text.strip_suffix(',').unwrap_or(text) }
}

/// The parts between the commas.
fn items<'a>(fragments: &[Fragment<&'a str>]) -> impl Iterator<Item = Fragment<&'a str>> {
    fragments.iter().flat_map(|&Fragment { line, text }| {
        text.split(',').map(move |item| Fragment { line, text: item.trim() })
    })
}

/// Whether `item` is a string of several cells such as `"RG"`, and not one such as `"R"` or `"-1"`.
fn is_quoted_row(item: &str) -> bool {
    match item.strip_prefix(['"', '\'']) {
        Some(rest) => rest.len() > "R\"".len() && !matches!(rest, "-1\"" | "-1'"),
        None => false,
    }
}

fn list_of_rows<'a>(rows: impl Iterator<Item = Fragment<&'a str>>) -> Vec<Line<'static>> {
    let mut lines: Vec<_> =
        rows.map(|row| Line::owned(row.line, LineKind::Row, row.text)).collect();
    if lines.len() > 1 {
        lines.push(Line::owned(lines[0].number, LineKind::ListEnd, ""));
    }
    lines
}

/// One row from one or more lines, joined by the separator that they use themselves.
fn joined_row(fragments: &[Fragment<&str>]) -> Line<'static> {
    let texts: Vec<_> = fragments.iter().map(|fragment| fragment.text).collect();
    let has_commas = texts.iter().any(|text| text.contains(','));
    let separator = if has_commas { "," } else { " " };
    Line::owned(fragments[0].line, LineKind::Row, &texts.join(separator))
}

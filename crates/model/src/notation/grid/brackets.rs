//! Rows in brackets, as JSON and source code have them. However they are spread over lines, each
//! comes out as a plain row.

use super::{Dialect, Line, LineKind};
use crate::notation::{ParseError, ParseErrorKind as Kind, excerpt};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

#[derive(Default)]
pub(super) struct Brackets {
    depth: usize,
    /// The line of the outermost bracket that is open.
    opened_on: usize,
    /// Whether the last bracket opened one, so that the next to close holds no others.
    is_innermost: bool,
    /// The text since the last bracket, line by line.
    pending: Vec<(usize, String)>,
}

/// Where the brackets of a board start on a line: at its start, or after code such as `board =`.
fn start(line: &str, dialect: &Dialect) -> Option<usize> {
    let first = line.len() - line.trim_start().len();
    let after_code = || {
        let mut openers = line.match_indices(['[', '{']).map(|(at, _)| at).take(8);
        openers.find(|&at| line[..at].trim_end().ends_with(['=', ':', '(', '!']))
    };
    let at = if line[first..].starts_with(OPENERS) { first } else { after_code()? };
    // A title may have brackets too, but not one right inside another, and no key.
    let inside = line[at + 1..].trim_start();
    (inside.starts_with(OPENERS) || inside.contains("\":") || !dialect.is_prose(inside))
        .then_some(at)
}

fn bare(text: &str) -> &str {
    text.trim_matches(|character: char| {
        character.is_whitespace() || character == ',' || character == ';'
    })
}

impl Brackets {
    /// Whether `line` is inside brackets, or opens some.
    pub(super) fn takes(&self, line: &str, dialect: &Dialect) -> bool {
        self.depth > 0 || start(line, dialect).is_some()
    }

    /// The lines that end on this one. It stops once there are more than `room`.
    pub(super) fn read(
        &mut self,
        number: usize,
        line: &str,
        dialect: &Dialect,
        room: usize,
    ) -> Result<Vec<Line<'static>>, ParseError> {
        let (code, rest) =
            line.split_at(start(line, dialect).filter(|_| self.depth == 0).unwrap_or(0));
        let mut lines =
            Vec::from_iter((!bare(code).is_empty()).then(|| made(number, LineKind::Ignored, code)));
        for piece in rest.split_inclusive(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
            let text = piece.trim_end_matches(OPENERS).trim_end_matches(CLOSERS);
            if !bare(text).is_empty() {
                self.pending.push((number, text.into()));
            }
            if piece.ends_with(OPENERS) {
                lines.extend(self.code(dialect)?);
                self.opened_on = if self.depth == 0 { number } else { self.opened_on };
                (self.depth, self.is_innermost) = (self.depth + 1, true);
            } else if piece.ends_with(CLOSERS) {
                lines.extend(self.close(number, dialect)?);
            }
            if lines.len() > room || self.pending.len() > Dialect::CUTOFF {
                return Err(dialect.too_large(number));
            }
        }
        if self.depth == 0 {
            lines.extend(self.code(dialect)?);
        }
        Ok(lines)
    }

    fn close(
        &mut self,
        number: usize,
        dialect: &Dialect,
    ) -> Result<Vec<Line<'static>>, ParseError> {
        self.depth = self.depth.saturating_sub(1);
        if std::mem::take(&mut self.is_innermost) {
            return Ok(rows(std::mem::take(&mut self.pending), self.depth == 0));
        }
        let mut lines = self.code(dialect)?;
        lines.push(made(number, LineKind::End, ""));
        Ok(lines)
    }

    /// Takes the text between two rows, which must be words such as a key. Anything else may be a lost row.
    fn code(&mut self, dialect: &Dialect) -> Result<Vec<Line<'static>>, ParseError> {
        let line = |(number, text): (usize, String)| {
            if dialect.is_prose(&text) {
                return Ok(made(number, LineKind::Ignored, bare(&text)));
            }
            let cause = format!("'{}' stands outside the brackets of a row", excerpt(bare(&text)));
            Err(ParseError::new(Kind::Shape, cause).on_line(number))
        };
        self.pending.drain(..).map(line).collect()
    }

    pub(super) fn finish(self) -> Result<(), ParseError> {
        if self.depth == 0 {
            return Ok(());
        }
        Err(ParseError::new(Kind::Shape, "a bracket is opened and not closed")
            .on_line(self.opened_on))
    }
}

fn made(number: usize, kind: LineKind, text: &str) -> Line<'static> {
    Line { number, kind, text: text.to_string().into() }
}

/// What the innermost brackets hold: one row, or a list of rows as strings or as lines.
fn rows(lines: Vec<(usize, String)>, is_outermost: bool) -> Vec<Line<'static>> {
    let Some(&(first, _)) = lines.first() else { return Vec::new() };
    // A comma may follow the last item, and does not add an empty one.
    let lines: Vec<_> = lines
        .iter()
        .map(|(number, text)| (*number, text.trim().strip_suffix(',').unwrap_or(text.trim())))
        .collect();
    let items = || {
        lines
            .iter()
            .flat_map(|&(number, text)| text.split(',').map(move |item| (number, item.trim())))
    };
    let is_string_row = |(_, item): (usize, &str)| {
        item.starts_with(['"', '\'']) && item.len() > 3 && &item[1..] != "-1\""
    };
    let row = |(number, text)| made(number, LineKind::Row, text);
    let mut rows: Vec<_> = if items().all(is_string_row) {
        items().take(Dialect::CUTOFF).map(row).collect()
    } else if is_outermost && lines.len() > 1 {
        lines.iter().copied().map(row).collect()
    } else {
        let separator = if lines.iter().any(|(_, text)| text.contains(',')) { "," } else { " " };
        return vec![row((
            first,
            &lines.iter().map(|&(_, text)| text).collect::<Vec<_>>().join(separator),
        ))];
    };
    rows.extend((rows.len() > 1).then(|| made(first, LineKind::End, "")));
    rows
}

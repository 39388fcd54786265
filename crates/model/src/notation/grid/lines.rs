//! From text to lines: comments go, and each line gets its kind.

use super::brackets::Brackets;
use super::{Dialect, Line, LineKind, classify, comments};
use crate::notation::{ParseError, ParseErrorKind as Kind, text};

/// Enough for 60,000 boards of the standard size.
const MAX_LINES: usize = 1_000_000;

pub(super) fn read<'a>(file: &'a str, dialect: &Dialect) -> Result<Vec<Line<'a>>, ParseError> {
    let mut lines = Vec::new();
    let mut brackets = Brackets::new(dialect);
    for (number, text) in text::lines(file) {
        let text = comments::strip(text, dialect);
        classify::check_format(text).map_err(|error| error.on_line(number))?;
        if brackets.cover(text) {
            let room = MAX_LINES - lines.len();
            lines.extend(brackets.read(number, text, room)?);
        } else {
            let kind = classify::kind(text, dialect);
            if !is_needless_gap(kind, &lines) {
                lines.push(Line { number, kind, text: text.into() });
            }
        }
        if lines.len() > MAX_LINES {
            let cause = format!("the file is past the limit of {MAX_LINES} lines");
            return Err(ParseError::new(Kind::TooLarge, cause).on_line(number));
        }
    }
    brackets.finish()?;
    mark_spacers(&mut lines);
    end_at_status(&mut lines)?;
    Ok(lines)
}

/// A gap at the start of the file, or below another gap, separates nothing. It is left out, so that
/// empty lines do not count towards the limit.
fn is_needless_gap(kind: LineKind, lines_above: &[Line]) -> bool {
    kind == LineKind::Gap && lines_above.last().is_none_or(|above| above.kind == LineKind::Gap)
}

/// A spreadsheet writes the empty line above or below a title as a row of separators.
///
/// ```text
/// My board,,
/// ,,            <- a spacer, and not a row of empty cells
/// R,G,B
/// ```
fn mark_spacers(lines: &mut [Line]) {
    let ends_heading = |line: &Line| {
        !matches!(line.kind, LineKind::Title | LineKind::Gap) && !is_only_separators(line)
    };
    for heading in lines.split_mut(ends_heading) {
        let has_title = heading.iter().any(|line| line.kind == LineKind::Title);
        for line in heading {
            if has_title && is_only_separators(line) {
                line.kind = LineKind::Spacer;
            }
        }
    }
}

fn is_only_separators(line: &Line) -> bool {
    let is_separator = |c: char| c.is_whitespace() || ",;\"".contains(c);
    line.kind == LineKind::Row && line.text.chars().all(is_separator)
}

/// A pasted game ends with its score. Below that, stray tabs go, and anything more is an error.
fn end_at_status(lines: &mut Vec<Line>) -> Result<(), ParseError> {
    let Some(status) = lines.iter().position(|line| line.kind == LineKind::Status) else {
        return Ok(());
    };
    for line in lines.split_off(status) {
        if line.is_only_tabs() {
            continue;
        }
        if matches!(line.kind, LineKind::Row | LineKind::Title | LineKind::GameId) {
            let cause = "a row after the score lines: paste one board at a time";
            return Err(line.error(Kind::SeveralBoards, cause));
        }
        lines.push(line);
    }
    Ok(())
}

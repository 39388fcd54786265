//! From lines to the lines of each board. A file holds several only if at least two groups of rows
//! are surely boards, so a double-spaced board is still one.

use super::{Line, LineKind, size_line};
use crate::notation::{ParseError, ParseErrorKind as Kind};

/// Rows with nothing between them.
struct Run {
    /// The place of its first row, and that after its last.
    first: usize,
    end: usize,
    /// Whether it has several rows, is a game ID, or is closed by a bracket.
    is_board: bool,
    is_closed: bool,
}

/// Each group has the titles above its rows, and the last has the rest of the file.
pub(super) fn split<'a>(
    lines: &'a [Line<'a>],
    has_tabs: bool,
) -> Result<Vec<&'a [Line<'a>]>, ParseError> {
    let runs = runs(lines, has_tabs);
    if runs.iter().filter(|run| run.is_board).count() < 2 && !runs.iter().any(|run| run.is_closed) {
        return Ok(vec![lines]);
    }
    let last_board = runs.iter().rposition(|run| run.is_board);
    let is_size = |place: usize| {
        Some(place) < last_board && size_line::is_one(&lines[runs[place].first].text)
    };
    if let Some((_, run)) =
        runs.iter().enumerate().find(|&(place, run)| !run.is_board && !is_size(place))
    {
        let cause = "a single row apart from the boards; remove it, or start its line with #";
        return Err(lines[run.first].error(Kind::Shape, cause));
    }
    let ends: Vec<_> = runs.iter().filter(|run| run.is_board).map(|run| run.end).collect();
    let cuts: Vec<_> = [0]
        .into_iter()
        .chain(ends[..ends.len() - 1].iter().copied())
        .chain([lines.len()])
        .collect();
    Ok(cuts.windows(2).map(|cut| &lines[cut[0]..cut[1]]).collect())
}

fn runs(lines: &[Line], has_tabs: bool) -> Vec<Run> {
    let (mut runs, mut is_open) = (Vec::<Run>::new(), false);
    for (place, line) in lines.iter().enumerate() {
        let kind = if line.is_only_tabs() && !has_tabs { LineKind::Gap } else { line.kind };
        match (kind, runs.last_mut().filter(|_| is_open)) {
            (LineKind::Row, Some(run)) => (run.end, run.is_board) = (place + 1, true),
            (LineKind::Row | LineKind::Id, _) => {
                runs.push(Run {
                    first: place,
                    end: place + 1,
                    is_board: kind == LineKind::Id,
                    is_closed: false,
                });
                is_open = kind == LineKind::Row;
            }
            (LineKind::End, Some(run)) => {
                (run.is_board, run.is_closed, is_open) = (true, true, false)
            }
            // The rule under the column numbers.
            (LineKind::Rule, Some(run)) if !run.is_board => {}
            _ => is_open = false,
        }
    }
    runs
}

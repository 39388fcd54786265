//! Splits the lines of a file into a group for each board. A file holds several only if at least
//! two runs of rows are surely boards, so a double-spaced board is still one.

use super::{Line, LineKind, headers};
use crate::notation::{ParseError, ParseErrorKind as Kind};

/// Each group has the titles above its rows, and the last has the rest of the file.
pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> Result<Vec<&'a [Line<'a>]>, ParseError> {
    let runs = find_runs(lines);
    let boards: Vec<_> = runs.iter().filter(|run| run.is_board()).collect();
    let Some((last_board, earlier_boards)) = boards.split_last() else { return Ok(vec![lines]) };
    if earlier_boards.is_empty() && last_board.kind != RunKind::ClosedBoard {
        return Ok(vec![lines]);
    }

    // The only row that may stand alone is the size of a board below it.
    for run in runs.iter().filter(|run| !run.is_board()) {
        let row = &lines[run.start];
        let is_size = run.start < last_board.start && headers::is_size(&row.text);
        if !is_size {
            let cause = "a single row apart from the boards; remove it, or start its line with #";
            return Err(row.error(Kind::Shape, cause));
        }
    }

    let mut groups = Vec::new();
    let mut start = 0;
    for board in earlier_boards {
        groups.push(&lines[start..board.end]);
        start = board.end;
    }
    groups.push(&lines[start..]);
    Ok(groups)
}

/// Rows with nothing between them.
struct Run {
    /// The index of its first row.
    start: usize,
    /// The index after its last row.
    end: usize,
    kind: RunKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RunKind {
    /// It may be a board, a size, or one row of a double-spaced board.
    SingleRow,
    /// Several rows, or a game ID.
    Board,
    /// A board that a bracket closes, so that no other row can belong to it.
    ClosedBoard,
}

impl Run {
    fn is_board(&self) -> bool {
        self.kind != RunKind::SingleRow
    }
}

fn find_runs(lines: &[Line]) -> Vec<Run> {
    let mut runs = Vec::new();
    // The run that the next row would join.
    let mut open_run: Option<Run> = None;
    for (index, line) in lines.iter().enumerate() {
        let run_of_this_line = |kind| Run { start: index, end: index + 1, kind };
        match (line.kind, &mut open_run) {
            (LineKind::Row, None) => open_run = Some(run_of_this_line(RunKind::SingleRow)),
            (LineKind::Row, Some(run)) => {
                run.end = index + 1;
                run.kind = RunKind::Board;
            }
            (LineKind::GameId, _) => {
                runs.extend(open_run.take());
                runs.push(run_of_this_line(RunKind::Board));
            }
            (LineKind::ListEnd, Some(run)) => {
                run.kind = RunKind::ClosedBoard;
                runs.extend(open_run.take());
            }
            // The rule under the column numbers does not part them from their board.
            (LineKind::Rule, Some(run)) if run.kind == RunKind::SingleRow => {}
            _ => runs.extend(open_run.take()),
        }
    }
    runs.extend(open_run);
    runs
}

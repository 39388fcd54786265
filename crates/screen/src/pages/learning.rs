//! What stands in place of the cards of a learning game: its questions, and the lists of its pairs.

use ratatui::layout::{Constraint, Margin, Rect};
use view::fitting::fit;

use crate::messages::learning;
use crate::reports::PairList;
use crate::widgets::canvas::{BOLD, Canvas, DIM, PLAIN, REVERSED, width};
use crate::{Asking, Sheet, Target};

/// The rows above and below the list, which tell if it goes on.
const GAP: u16 = 1;
/// Longer lines are hard to read.
const MAX_WIDTH: u16 = 120;

/// What a sheet shows, from the top.
struct Parts {
    heading: Vec<String>,
    list: PairList,
    footing: Vec<String>,
}

impl Parts {
    fn of(sheet: &Sheet, area: Rect) -> Self {
        // Even the lowest page keeps most of its rows for the list.
        let lines = |text: &str| fit(text, area.width.into(), usize::from(area.height / 8));
        match sheet {
            Sheet::Study(pairs) => Self {
                heading: lines(learning::STUDY),
                list: PairList::to_study(pairs),
                footing: Vec::new(),
            },
            Sheet::Report(report) => Self {
                heading: lines(&learning::outcome(report)),
                list: PairList::of_report(report),
                footing: lines(&learning::deck_after_game(report)),
            },
        }
    }
}

pub(crate) fn draw_pairs(canvas: &mut Canvas, area: Rect, sheet: &Sheet, scrolled: usize) {
    let area = area.inner(Margin::new(1, 0));
    let Parts { heading, list, footing } = Parts::of(sheet, area);
    let lines = list.lines(area.width.min(MAX_WIDTH).into());
    let other_rows = (heading.len() + footing.len()) as u16 + 2 * GAP;
    let list_rows = lines.len().min(usize::from(area.height - other_rows));
    let overflow = lines.len() - list_rows;
    let first = scrolled.min(overflow);
    canvas.layout.list_rows = list_rows;
    canvas.layout.list_overflow = overflow;

    let heights = [heading.len() as u16, GAP, list_rows as u16, GAP, footing.len() as u16];
    let area = area.centered_vertically(Constraint::Length(heights.iter().sum()));
    let [heading_area, above, list_area, below, footing_area] =
        area.layout(&ratatui::layout::Layout::vertical(heights));
    for (row, line) in heading_area.rows().zip(&heading) {
        canvas.centered(row, line, BOLD);
    }
    for (row, line) in footing_area.rows().zip(&footing) {
        canvas.centered(row, line, PLAIN);
    }

    let widest = lines.iter().map(|line| width(&line.text)).max().unwrap_or(0);
    let list_area = list_area.centered_horizontally(Constraint::Length(widest));
    for (row, line) in list_area.rows().zip(&lines[first..]) {
        canvas.text(row.x, row.y, &line.text, if line.is_missed { BOLD } else { PLAIN });
    }
    if first > 0 {
        canvas.centered(above, "Up for more", DIM);
    }
    if first < overflow {
        canvas.centered(below, "Down for more", DIM);
    }
}

/// The columns before a choice, for the sign that selects it.
const MARKER_WIDTH: u16 = 2;

pub(crate) fn draw_question(canvas: &mut Canvas, area: Rect, asking: Asking) {
    let area = area.centered_horizontally(Constraint::Length(MAX_WIDTH)).inner(Margin::new(1, 0));
    let question = asking.question;
    let mut rows = learning::choices(question);
    let heading = match asking.mark {
        Some(mark) => {
            rows.clear();
            learning::feedback(question, mark)
        }
        None => {
            rows.push(learning::DO_NOT_KNOW.into());
            learning::question(question)
        }
    };
    // Long faces share the page evenly.
    let share = usize::from(area.height - GAP) / (rows.len() + 1);
    let heading = fit(&heading, area.width.into(), share.max(1));
    let room = usize::from(area.width - MARKER_WIDTH);
    let rows: Vec<_> = rows.iter().map(|row| fit(row, room, share.max(1))).collect();

    let height = heading.len() + usize::from(GAP) + rows.iter().map(Vec::len).sum::<usize>();
    let mut row = Rect { height: 1, ..area.centered_vertically(Constraint::Length(height as u16)) };
    for line in heading {
        canvas.centered(row, &line, BOLD);
        row.y += 1;
    }
    row.y += u16::from(height <= area.height.into());
    let widest = rows.iter().flatten().map(|line| width(line)).max().unwrap_or(0);
    row = row.centered_horizontally(Constraint::Length(MARKER_WIDTH + widest));
    for (index, lines) in rows.iter().enumerate() {
        let is_selected = asking.selected == Some(index);
        canvas.text(row.x, row.y, if is_selected { ">" } else { "" }, BOLD);
        canvas.focus_if(is_selected, row);
        for line in lines {
            canvas.text(
                row.x + MARKER_WIDTH,
                row.y,
                line,
                if is_selected { REVERSED } else { PLAIN },
            );
            canvas.clickable(row, Target::Item(index));
            row.y += 1;
        }
    }
}

//! The pairs of a learning game, between a heading and a footing.

use ratatui::layout::{Constraint, Margin, Rect};
use view::Look;
use view::fitting::fit;

use crate::Sheet;
use crate::messages::{learning, summary};
use crate::reports::PairList;
use crate::widgets::canvas::{BOLD, Canvas, DIM, PLAIN, width};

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
    fn of(sheet: &Sheet, area: Rect, look: Look) -> Self {
        // Even the lowest page keeps most of its rows for the list.
        let lines = |text: &str| fit(text, area.width.into(), usize::from(area.height / 8));
        match sheet {
            Sheet::Study(pairs) => Self {
                heading: lines(learning::STUDY),
                list: PairList::to_study(pairs),
                footing: Vec::new(),
            },
            Sheet::Report(summary, report) => Self {
                heading: [summary::result_line(summary, look), learning::outcome(report)]
                    .iter()
                    .flat_map(|text| lines(text))
                    .collect(),
                list: PairList::of_report(report),
                footing: lines(&learning::deck_after_game(report)),
            },
        }
    }
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, sheet: &Sheet, scrolled: usize) {
    let area = area.inner(Margin::new(1, 0));
    let Parts { heading, list, footing } = Parts::of(sheet, area, canvas.look);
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

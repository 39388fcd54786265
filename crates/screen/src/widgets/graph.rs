//! The graph of a review, with a bar for each position.

use model::Review;
use ratatui::layout::{Constraint, Layout, Rect};
use scene::Target;
use scene::graph::{Fill, Graph};

use super::canvas::{BOLD, Canvas, DIM, REVERSED, width};

/// The row below the bars, which marks the mistakes.
const LABEL_ROWS: u16 = 1;
/// The room for the number of a last move, which sticks out right of the bars.
const LABEL_ROOM: u16 = 3;

/// `shown` is the number of moves that lead to the position in view.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, review: &Review, shown: usize) {
    let Some(widest) = widest_score(review) else { return };
    // There is a space on each side of the scores.
    let margin = widest + 2;
    let widths = [Constraint::Length(margin), Constraint::Fill(1), Constraint::Length(LABEL_ROOM)];
    let [_, plot, _] = area.layout(&Layout::horizontal(widths));
    let bars = Rect { height: plot.height.saturating_sub(LABEL_ROWS), ..plot };
    let Some(graph) = Graph::new(review, bars.width.into(), bars.height.into()) else { return };

    draw_score(canvas, bars, bars.y, graph.top);
    if graph.bottom < graph.top {
        draw_score(canvas, bars, bars.bottom() - 1, graph.bottom);
    }
    let columns_shown = graph.columns_of(shown);
    for (column, bar) in bars.columns().enumerate() {
        let position = graph.position_at(column);
        let emphasis = Emphasis {
            is_shown: columns_shown.contains(&column),
            is_mistake: review.mistakes.iter().any(|mistake| mistake.index == position),
        };
        for (row, y) in (bar.y..bar.bottom()).enumerate() {
            draw_fill(canvas, bar.x, y, graph.fill(column, row), emphasis);
        }
        canvas.clickable(Rect { height: area.height, ..bar }, Target::Item(position));
    }
    for label in graph.labels(canvas.look.charset()) {
        let x = bars.x + label.column as u16;
        let style = if label.position == shown { REVERSED } else { BOLD };
        canvas.text(x, bars.bottom(), &label.text, style);
        let area = Rect::new(x, bars.bottom(), width(&label.text), 1);
        canvas.clickable(area, Target::Item(label.position));
    }
}

/// The columns that the first and the last score need; `None` if the review has none.
fn widest_score(review: &Review) -> Option<u16> {
    let first = review.in_reach.first()?.to_string();
    let last = review.in_reach.last()?.to_string();
    Some(width(&first).max(width(&last)))
}

fn draw_score(canvas: &mut Canvas, bars: Rect, y: u16, score: i64) {
    let score = score.to_string();
    canvas.text(bars.x - 1 - width(&score), y, &score, DIM);
}

/// What makes a bar stand out.
#[derive(Clone, Copy)]
struct Emphasis {
    is_shown: bool,
    is_mistake: bool,
}

/// The bars have the terminal's own ink, so that none is taken for a block of pieces.
fn draw_fill(canvas: &mut Canvas, x: u16, y: u16, fill: Fill, emphasis: Emphasis) {
    let style = if emphasis.is_mistake || emphasis.is_shown { BOLD } else { DIM };
    match fill {
        // The bar in view reaches the top, because a short one would be hard to find.
        Fill::Empty if emphasis.is_shown => canvas.put(x, y, canvas.choose('░', '|'), DIM),
        Fill::Full if emphasis.is_shown => canvas.put(x, y, canvas.choose('▒', '|'), style),
        Fill::Empty => {}
        _ => canvas.put(x, y, fill.character(canvas.look.charset()), style),
    }
}

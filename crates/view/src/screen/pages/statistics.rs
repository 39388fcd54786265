//! The streak, a table of setups, and a chart of the selected one.

use model::Piece;
use model::scores::{Statistics, Streak};
use ratatui::layout::{Constraint, Rect};

use crate::messages::statistics::streak;
use crate::messages::words::count;
use crate::palette::Paint;
use crate::screen::widgets::canvas::{BOLD, Canvas, DIM, width};
use crate::screen::widgets::table::Table;
use crate::text::statistics::{HEADS, NUMBERS, bars, cells};

const TALLEST_CHART: u16 = 14;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    daily: Streak,
    setups: &[Statistics],
    selected: usize,
) {
    let chart_rows = if area.height < 14 { 0 } else { (area.height * 2 / 5).min(TALLEST_CHART) };
    let table_rows = (area.height - 4 - chart_rows).min(setups.len().min(99) as u16 + 1);
    let area = area.centered_vertically(Constraint::Length(3 + table_rows + chart_rows));
    canvas.centered(area, &streak(daily), BOLD);
    let Some(setup) = setups.get(selected) else { return };
    let table = Rect { y: area.y + 2, height: table_rows, ..area };
    let cells = &|index| cells(&setups[index]);
    Table { heads: HEADS, numbers: &NUMBERS, rows: setups.len(), cells, selected }
        .draw(canvas, table);
    if chart_rows > 0 && !setup.recent.is_empty() {
        draw_chart(canvas, Rect { y: table.bottom() + 1, height: chart_rows, ..area }, setup);
    }
}

/// A bar for each recent game, in half rows, with the best of them in another colour.
fn draw_chart(canvas: &mut Canvas, area: Rect, Statistics { setup, recent, .. }: &Statistics) {
    let unit = if setup.counts_turns() { "Turns" } else { "Scores" };
    let caption = format!("{unit} of {}", count(recent.len(), "recent game"));
    canvas.centered(Rect { y: area.bottom() - 1, ..area }, &caption, DIM);
    let pitch = (area.width / recent.len() as u16).clamp(1, 6);
    let left = area.x + area.width.saturating_sub(pitch * recent.len() as u16) / 2;
    let best = if setup.counts_turns() { recent.iter().min() } else { recent.iter().max() };
    let best_place = recent.iter().rposition(|score| Some(score) == best);
    for (index, (halves, score)) in bars(recent, 2 * (area.height - 2)).zip(recent).enumerate() {
        let is_best = Some(index) == best_place;
        let paint = Paint::of_piece(if is_best { Piece::Green } else { Piece::Blue });
        let rows = halves.div_ceil(2);
        let bar = Rect::new(
            left + index as u16 * pitch,
            area.bottom() - 1 - rows,
            (pitch - 1).max(1),
            rows,
        );
        let full = if canvas.has_color() { ' ' } else { canvas.choose('█', '#') };
        canvas.fill(bar, full, canvas.painted(paint));
        canvas.fill(
            Rect { height: halves % 2, ..bar },
            canvas.choose('▄', '.'),
            canvas.tinted(paint),
        );
        let label = score.to_string();
        if width(&label) < pitch {
            canvas.centered(Rect { y: bar.y - 1, ..bar }, &label, if is_best { BOLD } else { DIM });
        } else if is_best {
            canvas.text(bar.right().saturating_sub(width(&label)), area.y, &label, BOLD);
        }
    }
}

//! A bar for each recent game of a setup, with the best of them in another colour.

use model::Piece;
use model::scores::Statistics;
use ratatui::layout::Rect;

use super::canvas::{BOLD, Canvas, DIM, width};
use crate::messages::words::count;
use crate::palette::Paint;
use crate::text::statistics::bar_heights;

/// The most columns that a bar and the gap after it take.
const MAX_PITCH: u16 = 6;
/// The score above the tallest bar, and the caption below the bars.
const TEXT_ROWS: u16 = 2;

/// There must be at least one recent game.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, statistics: &Statistics) {
    let scores = &statistics.recent;
    let unit = if statistics.setup.counts_turns() { "Turns" } else { "Scores" };
    let caption = format!("{unit} of {}", count(scores.len(), "recent game"));
    let caption_y = area.bottom() - 1;
    canvas.centered(Rect { y: caption_y, ..area }, &caption, DIM);

    let bar_count = scores.len() as u16;
    let pitch = (area.width / bar_count).clamp(1, MAX_PITCH);
    let bar_width = (pitch - 1).max(1);
    let left = area.x + area.width.saturating_sub(pitch * bar_count) / 2;
    let most_half_rows = 2 * (area.height - TEXT_ROWS);
    let best = index_of_best(statistics);
    for (index, half_rows) in bar_heights(scores, most_half_rows).enumerate() {
        let is_best = Some(index) == best;
        let rows = half_rows.div_ceil(2);
        let bar = Rect::new(left + index as u16 * pitch, caption_y - rows, bar_width, rows);
        let color = if is_best { Piece::Green } else { Piece::Blue };
        draw_bar(canvas, bar, half_rows, Paint::of_piece(color));

        let label = scores[index].to_string();
        if width(&label) < pitch {
            let style = if is_best { BOLD } else { DIM };
            canvas.centered(Rect { y: bar.y - 1, ..bar }, &label, style);
        } else if is_best {
            // The bars are too narrow for their scores, so only the best is given, above them all.
            canvas.text(bar.right().saturating_sub(width(&label)), area.y, &label, BOLD);
        }
    }
}

/// Of equal scores, the latest is picked.
fn index_of_best(statistics: &Statistics) -> Option<usize> {
    let scores = &statistics.recent;
    let best =
        if statistics.setup.counts_turns() { scores.iter().min()? } else { scores.iter().max()? };
    scores.iter().rposition(|score| score == best)
}

fn draw_bar(canvas: &mut Canvas, bar: Rect, half_rows: u16, paint: Paint) {
    let full = if canvas.has_color() { ' ' } else { canvas.choose('█', '#') };
    canvas.fill(bar, full, canvas.painted(paint));
    if half_rows % 2 == 1 {
        let top_row = Rect { height: 1, ..bar };
        canvas.fill(top_row, canvas.choose('▄', '.'), canvas.tinted(paint));
    }
}

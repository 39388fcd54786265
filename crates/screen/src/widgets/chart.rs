//! The chart of recent games, with a bar for the share of par that each reached.

use model::Piece;
use ratatui::layout::Rect;
use records::scores::Trend;
use scene::messages::scores::percent;
use scene::reports::statistics::bar_heights;
use view::palette::Paint;

use super::canvas::{BOLD, Canvas, DIM, width};

/// The most columns that a bar and the gap after it take.
const MAX_PITCH: u16 = 6;
/// The share above the tallest bar.
const LABEL_ROWS: u16 = 1;
/// The room between the latest games and those before them, which tells them apart without colour.
const GROUP_GAP: u16 = 2;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, trend: &Trend) {
    let bar_count = trend.shares.len() as u16;
    if bar_count == 0 || area.height <= LABEL_ROWS {
        return;
    }
    let room = area.width.saturating_sub(GROUP_GAP);
    let pitch = (room / bar_count).clamp(1, MAX_PITCH);
    let bar_width = (pitch - 1).max(1);
    let left = area.x + room.saturating_sub(pitch * bar_count) / 2;
    let most_half_rows = 2 * (area.height - LABEL_ROWS);
    for (index, half_rows) in bar_heights(&trend.shares, most_half_rows).enumerate() {
        let is_latest = index >= trend.start_of_latest();
        let x = left + index as u16 * pitch + if is_latest { GROUP_GAP } else { 0 };
        let rows = half_rows.div_ceil(2);
        let bar = Rect::new(x, area.bottom() - rows, bar_width, rows);
        let color = if is_latest { Piece::Green } else { Piece::Blue };
        draw_bar(canvas, bar, half_rows, Paint::of_piece(color));

        let label = percent(trend.shares[index]).to_string();
        if width(&label) <= pitch {
            let style = if is_latest { BOLD } else { DIM };
            canvas.centered(Rect { y: bar.y - 1, ..bar }, &label, style);
        }
    }
}

fn draw_bar(canvas: &mut Canvas, bar: Rect, half_rows: u16, paint: Paint) {
    let full = if canvas.has_color() { ' ' } else { canvas.choose('█', '#') };
    canvas.fill(bar, full, canvas.painted(paint));
    if half_rows % 2 == 1 {
        let top_row = Rect { height: 1, ..bar };
        canvas.fill(top_row, canvas.choose('▄', '.'), canvas.tinted(paint));
    }
}

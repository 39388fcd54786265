//! A sentence above a board.

use ratatui::layout::Rect;
use view::fitting::wrap;

use super::canvas::{Canvas, PLAIN};

/// Longer lines are hard to read.
const MAX_WIDTH: u16 = 76;
/// The caption is left out if the board and its panel would get less.
const MIN_ROWS_BELOW: u16 = 10;

/// Draws `sentence` at the top of `area`, and returns what is left of that.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, sentence: &str) -> Rect {
    let lines = wrap(sentence, area.width.min(MAX_WIDTH).into());
    // An empty row follows it.
    let rows = lines.len() as u16 + 1;
    if area.height < rows + MIN_ROWS_BELOW {
        return area;
    }
    for (row, line) in area.rows().zip(&lines) {
        canvas.centered(row, line, PLAIN);
    }
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

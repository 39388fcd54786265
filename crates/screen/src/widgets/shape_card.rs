//! A card of the `shapes` deck that lies face up. Its picture takes the room of a border too.

use ratatui::layout::Rect;
use ratatui::style::Style;
use view::shapes::Shape;

use super::canvas::Canvas;

/// Fills `area` with the picture, or with its sign where that does not fit.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, shape: &Shape, style: Style) {
    if !canvas.picture(area, &shape.drawing, style) {
        canvas.fill(area, ' ', style);
        let middle = Rect { y: area.y + area.height / 2, ..area };
        canvas.centered(middle, shape.sign(canvas.look), style);
    }
}

/// The cursor stands in the gaps on both sides of the card.
pub(crate) fn draw_cursor(canvas: &mut Canvas, area: Rect, style: Style) {
    let bar = canvas.choose('┃', '#');
    for y in area.top()..area.bottom() {
        canvas.put(area.x - 1, y, bar, style);
        canvas.put(area.right(), y, bar, style);
    }
}

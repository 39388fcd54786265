//! The line around a card or a box.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;

#[derive(Clone, Copy)]
pub(crate) enum Border {
    Thin,
    Thick,
    Double,
}

impl Border {
    /// Draws it along the inner edge of `area`, or of the part of it that is in view.
    pub(crate) fn draw(self, canvas: &mut Canvas, area: Rect, style: Style) {
        let area = area.intersection(canvas.clip);
        let picture = canvas.choose(self.unicode(), self.ascii());
        for place in area.positions() {
            let row = third(place.y, area.top(), area.bottom());
            let col = third(place.x, area.left(), area.right());
            let character = picture[row][col];
            if character != ' ' {
                canvas.put(place.x, place.y, character, style);
            }
        }
    }

    /// The border around a single cell.
    fn unicode(self) -> [[char; 3]; 3] {
        match self {
            Self::Thin => [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']],
            Self::Thick => [['┏', '━', '┓'], ['┃', ' ', '┃'], ['┗', '━', '┛']],
            Self::Double => [['╔', '═', '╗'], ['║', ' ', '║'], ['╚', '═', '╝']],
        }
    }

    fn ascii(self) -> [[char; 3]; 3] {
        match self {
            Self::Thin => [['.', '-', '.'], ['|', ' ', '|'], ['\'', '-', '\'']],
            Self::Thick => [['#', '#', '#'], ['#', ' ', '#'], ['#', '#', '#']],
            Self::Double => [['+', '=', '+'], ['|', ' ', '|'], ['+', '=', '+']],
        }
    }
}

/// 0 for the first place of `start..end`, 2 for its last, and 1 for those between.
fn third(place: u16, start: u16, end: u16) -> usize {
    if place == start {
        0
    } else if place + 1 < end {
        1
    } else {
        2
    }
}

//! A heading in a panel, which shows from afar whose turn it is or who has won.

use ratatui::layout::Rect;
use ratatui::style::Style;
use view::fitting::wrap;
use view::palette::Paint;
use view::shapes::Drawing;

use super::canvas::{Canvas, REVERSED};

pub(crate) struct Banner {
    pub(crate) text: String,
    pub(crate) drawing: Option<&'static Drawing>,
    /// `None` where it is about no one player.
    pub(crate) paint: Option<Paint>,
}

impl Banner {
    pub(crate) fn style(&self, canvas: &Canvas) -> Style {
        match self.paint {
            Some(paint) => canvas.painted_or(paint, REVERSED),
            None => REVERSED,
        }
    }

    /// Draws it from `row` down, on a page of this height. Returns how many rows it took.
    pub(crate) fn draw(&self, canvas: &mut Canvas, row: Rect, page_height: u16) -> u16 {
        let style = self.style(canvas);
        let picture = Rect { height: picture_rows(page_height), ..row };
        let mut y = row.y;
        if let Some(drawing) = self.drawing
            && canvas.drawing(picture, drawing, style)
        {
            y = picture.bottom();
        }
        for line in wrap(&self.text, row.width.into()) {
            canvas.filled_row(Rect { y, ..row }, &line, style);
            y += 1;
        }
        y - row.y
    }
}

/// What is left for the picture once the players and their figures have their rows.
fn picture_rows(page_height: u16) -> u16 {
    match page_height {
        0..16 => 0,
        16..20 => 3,
        20..28 => 5,
        28..36 => 7,
        _ => 11,
    }
}

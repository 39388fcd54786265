//! The list of saved games.

use model::scores::Entry;
use ratatui::layout::{Margin, Rect};

use crate::screen::widgets::canvas::Canvas;
use crate::screen::widgets::table::Table;
use crate::text::games::{HEADS, NUMBERS, cells};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, games: &[Entry], selected: usize) {
    if !games.is_empty() {
        let cells = &|index| cells(&games[index]);
        Table { heads: HEADS, numbers: &NUMBERS, rows: games.len(), cells, selected }
            .draw(canvas, area.inner(Margin::new(0, 1)));
    }
}

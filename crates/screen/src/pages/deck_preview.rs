//! Some rows of a deck and their pairs, above the choices that read them.

use decks::Preview;
use ratatui::layout::{Margin, Rect};
use records::VariantArray;
use scene::reports::deck_preview::lines;
use scene::{DeckSetting, Target};

use super::menu::draw_stepper;
use crate::widgets::canvas::{BOLD, Canvas, PLAIN, REVERSED};

/// The column of each choice at which its value starts.
const VALUE: u16 = 14;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, preview: &Preview, selected: usize) {
    let area = area.inner(Margin::new(1, 0));
    let choices = DeckSetting::VARIANTS;
    // The choices stay in place, whatever the number of lines above them.
    let first_choice = area.bottom() - choices.len() as u16 - 1;
    let above = Rect { height: first_choice - area.y, ..area };
    for (index, (row, line)) in above.rows().zip(lines(preview, area.width.into())).enumerate() {
        canvas.text(row.x, row.y, &line, if index == 0 { BOLD } else { PLAIN });
    }
    for (index, setting) in choices.iter().enumerate() {
        let row = Rect { y: first_choice + index as u16, height: 1, ..area };
        let (marker, style) = if index == selected { ('>', REVERSED) } else { (' ', PLAIN) };
        canvas.text(row.x, row.y, &format!("{marker} {:10} ", setting.label()), style);
        canvas.focus_if(index == selected, row);
        canvas.clickable(row, Target::Item(index));
        let value = Rect { x: row.x + VALUE, width: row.width - VALUE, ..row };
        draw_stepper(canvas, value, index, &format!("{:^10}", setting.value(&preview.table)));
    }
}

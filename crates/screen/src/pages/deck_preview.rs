//! Some rows of a deck and their pairs, above the choices that read them.

use decks::Preview;
use ratatui::layout::{Margin, Rect};
use records::VariantArray;
use scene::DeckSetting;
use scene::reports::deck_preview::lines;

use super::menu::{Label, draw_stepper};
use crate::widgets::canvas::{BOLD, Canvas, PLAIN};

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
        let is_selected = index == selected;
        let label = Label { text: setting.label(), index, is_selected, is_bold: false };
        let value = label.draw(canvas, row);
        draw_stepper(canvas, value, index, &format!("{:^10}", setting.value(&preview.table)));
    }
}

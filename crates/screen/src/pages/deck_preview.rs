//! Some rows of a deck and their pairs, above the choices that read them.

use decks::Preview;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use records::VariantArray;
use scene::DeckSetting;
use scene::reports::deck_preview::lines;

use super::menu::{Label, draw_stepper};
use crate::widgets::canvas::{BOLD, Canvas, PLAIN};

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, preview: &Preview, selected: usize) {
    let area = area.inner(Margin::new(1, 0));
    let choices = DeckSetting::VARIANTS;
    // The choices stay in place, whatever the number of lines above them.
    let heights = [Fill(1), Length(choices.len() as u16), Length(1)];
    let [above, list, _] = area.layout(&Layout::vertical(heights));
    for (index, (row, line)) in above.rows().zip(lines(preview, area.width.into())).enumerate() {
        canvas.text(row.x, row.y, &line, if index == 0 { BOLD } else { PLAIN });
    }
    for (index, (setting, row)) in choices.iter().zip(list.rows()).enumerate() {
        let is_selected = index == selected;
        let label = Label { text: setting.label(), index, is_selected, is_bold: false };
        let value = label.draw(canvas, row);
        draw_stepper(canvas, value, index, &format!("{:^10}", setting.value(&preview.table)));
    }
}

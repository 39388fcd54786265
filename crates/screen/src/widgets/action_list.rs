//! The list of actions, in a box over the page.

use ratatui::layout::{Constraint, Margin, Rect};
use scene::{ActionList, Binding, Target};

use super::canvas::{Border, Canvas, PLAIN, REVERSED, width};

const WIDTH: u16 = 24;
/// The border takes this many rows.
const BORDERS: u16 = 2;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, list: &ActionList) {
    let height = list.bindings.len() as u16 + BORDERS;
    let frame = area.centered(Constraint::Length(WIDTH), Constraint::Length(height));
    canvas.clip = area;
    canvas.clear(frame);
    Border::Thin.draw(canvas, frame, PLAIN);
    canvas.centered(Rect { y: frame.bottom() - 1, ..frame }, " Esc closes this ", PLAIN);

    let inside = frame.inner(Margin::new(1, 1));
    // In a low window, the list scrolls as far as the selected row needs.
    let scrolled = (list.selected + 1).saturating_sub(inside.height.into());
    let in_view = list.bindings.iter().enumerate().skip(scrolled);
    for (row, (index, binding)) in inside.rows().zip(in_view) {
        draw_row(canvas, row, binding, index == list.selected);
    }
}

/// The action's name at the left, and its key at the right.
fn draw_row(canvas: &mut Canvas, row: Rect, binding: &Binding, is_selected: bool) {
    let style = if is_selected { REVERSED } else { PLAIN };
    let pointer = if is_selected { '>' } else { ' ' };
    let name = binding.action.name().unwrap_or_default();
    canvas.fill(row, ' ', style);
    canvas.text(row.x, row.y, &format!("{pointer} {name}"), style);
    if let Some(key) = binding.keys.first() {
        let key = format!("{key} ");
        canvas.text(row.right() - width(&key), row.y, &key, style);
    }
    canvas.focus_if(is_selected, row);
    canvas.clickable(row, Target::Button(binding.action));
}

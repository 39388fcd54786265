//! The list of actions, in a box over the page.

use ratatui::layout::{Constraint, Rect};
use scene::{ActionList, Binding, Target};

use super::canvas::{BORDER, BORDERS, Canvas, selection};

const WIDTH: u16 = 24;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, list: &ActionList) {
    let height = list.bindings.len() as u16 + BORDERS;
    let frame = area.centered(Constraint::Length(WIDTH), Constraint::Length(height));
    canvas.clip = area;
    canvas.popup(frame, " Esc closes this ");

    let inside = frame.inner(BORDER);
    // In a low window, the list scrolls as far as the selected row needs.
    let scrolled = (list.selected + 1).saturating_sub(inside.height.into());
    let in_view = list.bindings.iter().enumerate().skip(scrolled);
    for (row, (index, binding)) in inside.rows().zip(in_view) {
        draw_row(canvas, row, binding, index == list.selected);
    }
}

/// The action's name stands at the left, and its key at the right.
fn draw_row(canvas: &mut Canvas, row: Rect, binding: &Binding, is_selected: bool) {
    let (marker, style) = selection(is_selected);
    let name = binding.action.name().unwrap_or_default();
    canvas.fill(row, ' ', style);
    canvas.text(row.x, row.y, &format!("{marker} {name}"), style);
    if let Some(key) = binding.keys.first() {
        canvas.right_aligned(row, &format!("{key} "), style);
    }
    canvas.focus_if(is_selected, row);
    canvas.clickable(row, Target::Button(binding.action));
}

//! What every screen has: a title, a status line and buttons.

use ratatui::layout::Rect;
use ratatui::widgets::Clear;

use super::canvas::{BOLD, Canvas, DIM, PLAIN, REVERSED, width};
use crate::fitting::wrap;
use crate::screen::{Action, Binding, Body, Scene, Status, Target, status};

/// The smallest body that is worth drawing.
const SMALLEST: (u16, u16) = (24, 8);
/// Under this width, the status gets two lines.
const NARROW: u16 = 78;

/// Draws the title and the buttons. Returns the area that is left for the body; `None` if the window is too small.
pub(crate) fn draw(canvas: &mut Canvas, scene: &Scene) -> Option<Rect> {
    let window = canvas.window();
    let buttons: Vec<_> = scene.bindings.iter().filter_map(Button::of).collect();
    let buttons = button_rows(&buttons, window.width);
    let status_rows = status_rows(window);
    let body_rows = window.height.saturating_sub(1 + status_rows + buttons.len() as u16);
    if window.width < SMALLEST.0 || body_rows < SMALLEST.1 {
        too_small(canvas);
        return None;
    }
    let row = |y| Rect { y, height: 1, ..window };
    title(canvas, row(0), &scene.body);
    for (y, buttons) in (1 + body_rows + status_rows..).zip(buttons) {
        button_row(canvas, row(y), buttons);
    }
    Some(Rect { y: 1, height: body_rows, ..window })
}

fn status_rows(window: Rect) -> u16 {
    1 + u16::from(window.width < NARROW)
}

/// Draws the status below `body`. A long message is not cut, but covers the foot of the body.
pub(crate) fn draw_status(canvas: &mut Canvas, body: Rect, scene: &Scene) {
    let (window, own_rows) = (canvas.window(), status_rows(canvas.window()));
    let (lines, style, room) = match scene.status {
        Status::Automatic => {
            (wrap(&status::status(&scene.body), window.width.into()), PLAIN, body.height / 4)
        }
        Status::Message(message) => (wrap(message, window.width.into()), BOLD, body.height),
        Status::Typing(command) => (vec![typing(command, window.width)], BOLD, 0),
    };
    let covered = lines.len().saturating_sub(own_rows.into()).min(room.into()) as u16;
    canvas.clip = Rect { y: body.bottom() - covered, height: covered + own_rows, ..window };
    canvas.render(Clear, window);
    for (row, line) in canvas.clip.rows().zip(lines) {
        canvas.centered(row, &line, style);
    }
}

fn too_small(canvas: &mut Canvas) {
    let window = canvas.window();
    let lines = wrap("Too small. Enlarge the window, or q to quit.", window.width.into());
    for (y, line) in (window.height.saturating_sub(lines.len() as u16) / 2..).zip(lines) {
        canvas.centered(Rect { y, ..window }, &line, BOLD);
    }
}

/// The end of the command, at a fixed width so that it does not slide while it is typed.
fn typing(command: &str, window: u16) -> String {
    let room = usize::from(window.min(44)) - 3;
    let tail: String = command.chars().skip(command.chars().count().saturating_sub(room)).collect();
    format!("> {:room$} ", tail + "_")
}

fn title(canvas: &mut Canvas, row: Rect, body: &Body) {
    let (name, detail) = status::title(body);
    let x = row.width.saturating_sub(width(&name) + 2 + width(&detail)) / 2;
    let x = canvas.text(x, row.y, &name, BOLD);
    canvas.text(x + 2, row.y, &detail, DIM);
}

struct Button {
    action: Action,
    key: String,
    label: &'static str,
}

impl Button {
    fn of(&Binding { action, keys }: &Binding) -> Option<Self> {
        Some(Self { action, key: keys.first()?.to_string(), label: action.label()? })
    }

    /// With the gap after it.
    fn width(&self) -> u16 {
        width(&self.key) + width(self.label) + 3
    }
}

fn button_rows(mut buttons: &[Button], window: u16) -> Vec<&[Button]> {
    let mut rows = Vec::new();
    while !buttons.is_empty() {
        let fits = |&count: &usize| row_width(&buttons[..count]) <= window;
        let (row, rest) =
            buttons.split_at((1..=buttons.len()).take_while(fits).last().unwrap_or(1));
        rows.push(row);
        buttons = rest;
    }
    rows
}

fn row_width(buttons: &[Button]) -> u16 {
    buttons.iter().map(Button::width).sum::<u16>() - 2
}

fn button_row(canvas: &mut Canvas, row: Rect, buttons: &[Button]) {
    let mut x = row.width.saturating_sub(row_width(buttons)) / 2;
    for button in buttons {
        canvas
            .clickable(Rect { x, width: button.width() - 1, ..row }, Target::Button(button.action));
        x = canvas.text(x, row.y, &button.key, REVERSED);
        x = canvas.text(x + 1, row.y, button.label, PLAIN) + 2;
    }
}

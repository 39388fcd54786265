//! The buttons below a page.

use ratatui::layout::Rect;
use scene::{Action, Binding, Target};

use super::canvas::{Canvas, PLAIN, REVERSED, width};

/// The space between two buttons.
const GAP: u16 = 2;

/// One or more buttons side by side.
pub(crate) struct ButtonRow {
    buttons: Vec<Button>,
}

impl ButtonRow {
    /// The buttons of `bindings`, in as many rows as a window of this width needs.
    pub(crate) fn wrap(bindings: &[Binding], window_width: u16) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for button in bindings.iter().filter_map(Button::of) {
            match rows.last_mut() {
                Some(row) if row.width() + GAP + button.width() <= window_width => {
                    row.buttons.push(button)
                }
                _ => rows.push(Self { buttons: vec![button] }),
            }
        }
        rows
    }

    fn width(&self) -> u16 {
        self.buttons.iter().map(|button| button.width() + GAP).sum::<u16>() - GAP
    }

    /// The buttons stand in the middle of `row`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let mut x = row.width.saturating_sub(self.width()) / 2;
        for button in &self.buttons {
            // A click just after a label counts too.
            let area = Rect { x, width: button.width() + 1, ..row };
            canvas.clickable(area, Target::Button(button.action));
            let after_key = canvas.text(x, row.y, &button.key, REVERSED);
            canvas.text(after_key + 1, row.y, button.label, PLAIN);
            x += button.width() + GAP;
        }
    }
}

struct Button {
    action: Action,
    key: String,
    label: &'static str,
}

impl Button {
    /// `None` for an action that has no button.
    fn of(binding: &Binding) -> Option<Self> {
        let label = binding.action.label()?;
        let key = binding.keys.first()?.to_string();
        Some(Self { action: binding.action, key, label })
    }

    /// A space stands between the key and the label.
    fn width(&self) -> u16 {
        width(&self.key) + 1 + width(self.label)
    }
}

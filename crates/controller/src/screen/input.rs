//! From the terminal's events to what the player meant.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use view::screen::{Action, Binding, Layout, Target};

use super::keymap;

/// Further than any board reaches.
const TO_THE_EDGE: isize = 10_000;
const WHEEL_CELLS: isize = 3;

/// What the terminal must do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Draw the scene.
    Continue,
    /// Clear the terminal first (Ctrl-L).
    Repaint,
    /// Stop until the shell says `fg` (Ctrl-Z).
    Suspend,
    /// Put the [last result](super::App::last_result) on the clipboard, and draw the scene.
    Copy,
    /// Leave.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// Asked for by its key or its button.
    Action(Action),
    /// By rows and by columns.
    Move(isize, isize),
    Scroll(isize, isize),
    /// A key that does nothing on this page.
    OtherKey,
    /// The pointer moved here, with or without a button held.
    Point(Target),
    Press(Option<Target>),
    RightPress(Option<Target>),
    Release(Option<Target>),
}

impl Input {
    /// Whether it is a key or a click, and not just the mouse moving or being let go.
    pub(super) fn is_deliberate(self) -> bool {
        !matches!(self, Self::Point(_) | Self::Release(_) | Self::Scroll(..))
    }
}

/// The key that `event` presses. Windows also reports releases, which would make every key act twice.
pub(super) fn pressed_key(event: &Event) -> Option<KeyEvent> {
    let key = event.as_key_event().filter(|key| key.kind != KeyEventKind::Release)?;
    // Some terminals send Backspace and Enter as control codes.
    Some(match (key.modifiers, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char('h')) => KeyCode::Backspace.into(),
        (KeyModifiers::CONTROL, KeyCode::Char('j')) => KeyCode::Enter.into(),
        _ => key,
    })
}

/// What a key with Ctrl does, on every page.
pub(super) fn control(key: KeyEvent) -> Option<Flow> {
    // With Caps Lock on, Windows sends a capital letter, and may add Shift.
    let has_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    has_control.then_some(match key.code {
        KeyCode::Char('c' | 'C' | 'd' | 'D') => Flow::Quit,
        KeyCode::Char('z' | 'Z') => Flow::Suspend,
        KeyCode::Char('l' | 'L') => Flow::Repaint,
        _ => Flow::Continue,
    })
}

pub(super) fn read_key(code: KeyCode, layout: &Layout, bindings: &[Binding]) -> Input {
    let page = layout.rows_in_view() as isize;
    match keymap::action(bindings, code) {
        Some(Action::Up) => Input::Move(-1, 0),
        Some(Action::Down) => Input::Move(1, 0),
        Some(Action::Left) => Input::Move(0, -1),
        Some(Action::Right) => Input::Move(0, 1),
        Some(Action::PageUp) => Input::Move(-page, 0),
        Some(Action::PageDown) => Input::Move(page, 0),
        Some(Action::RowStart) => Input::Move(0, -TO_THE_EDGE),
        Some(Action::RowEnd) => Input::Move(0, TO_THE_EDGE),
        Some(action) => Input::Action(action),
        None => Input::OtherKey,
    }
}

pub(super) fn read_mouse(mouse: MouseEvent, layout: &Layout) -> Option<Input> {
    let target = layout.target(mouse.column, mouse.row);
    let wheel = |cells| {
        if mouse.modifiers.is_empty() { Input::Scroll(cells, 0) } else { Input::Scroll(0, cells) }
    };
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => match target {
            Some(Target::Button(action)) => Input::Action(action),
            Some(Target::Scroll(rows, cols)) => Input::Scroll(rows, cols),
            _ => Input::Press(target),
        },
        MouseEventKind::Down(MouseButton::Right) => Input::RightPress(target),
        MouseEventKind::Down(MouseButton::Middle) => return None,
        MouseEventKind::Up(_) => Input::Release(target),
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Input::Point(target?),
        MouseEventKind::ScrollUp => wheel(-WHEEL_CELLS),
        MouseEventKind::ScrollDown => wheel(WHEEL_CELLS),
        MouseEventKind::ScrollLeft => Input::Scroll(0, -WHEEL_CELLS),
        MouseEventKind::ScrollRight => Input::Scroll(0, WHEEL_CELLS),
    })
}

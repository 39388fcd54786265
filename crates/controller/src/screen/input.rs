//! From the terminal's events to what the player meant.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use view::screen::{Button, Layout, Target};

use super::Flow;

/// Further than any board reaches.
const TO_THE_EDGE: isize = 10_000;
const WHEEL_CELLS: isize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Flow(Flow),
    /// Clicked, or pressed by its key.
    Button(Button),
    /// By rows and by columns.
    Move(isize, isize),
    Scroll(isize, isize),
    Enter,
    Escape,
    Backspace,
    Character(char),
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

    pub(super) fn confirms(self) -> bool {
        matches!(self, Self::Enter | Self::Character(' '))
    }
}

/// `buttons` are the ones whose keys are live.
pub(super) fn read(event: &Event, layout: &Layout, buttons: &[Button]) -> Option<Input> {
    match event {
        // Windows also reports releases, which would make every key act twice.
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            Some(read_key(key, layout, buttons))
        }
        Event::Mouse(mouse) => read_mouse(mouse, layout),
        _ => None,
    }
}

fn read_key(key: &KeyEvent, layout: &Layout, buttons: &[Button]) -> Input {
    if key.modifiers == KeyModifiers::CONTROL {
        return match key.code {
            KeyCode::Char('c' | 'd') => Input::Flow(Flow::Quit),
            KeyCode::Char('z') => Input::Flow(Flow::Suspend),
            KeyCode::Char('l') => Input::Flow(Flow::Repaint),
            // What some terminals send for these two keys.
            KeyCode::Char('h') => Input::Backspace,
            KeyCode::Char('j') => read_key(&KeyCode::Enter.into(), layout, buttons),
            _ => Input::OtherKey,
        };
    }
    // crossterm calls Enter "Return" on macOS.
    let name = if key.code == KeyCode::Enter { "Enter".into() } else { key.code.to_string() };
    if let Some(&button) = buttons.iter().find(|button| button.key().eq_ignore_ascii_case(&name)) {
        return Input::Button(button);
    }
    let page = layout.rows_in_view() as isize;
    match key.code {
        KeyCode::Up => Input::Move(-1, 0),
        KeyCode::Down => Input::Move(1, 0),
        KeyCode::Left => Input::Move(0, -1),
        KeyCode::Right => Input::Move(0, 1),
        KeyCode::PageUp => Input::Move(-page, 0),
        KeyCode::PageDown => Input::Move(page, 0),
        KeyCode::Home => Input::Move(0, -TO_THE_EDGE),
        KeyCode::End => Input::Move(0, TO_THE_EDGE),
        KeyCode::Enter => Input::Enter,
        KeyCode::Esc => Input::Escape,
        KeyCode::Backspace => Input::Backspace,
        KeyCode::Char(character) => Input::Character(character),
        _ => Input::OtherKey,
    }
}

fn read_mouse(mouse: &MouseEvent, layout: &Layout) -> Option<Input> {
    let target = layout.target(mouse.column, mouse.row);
    let wheel = |cells| {
        if mouse.modifiers.is_empty() { Input::Scroll(cells, 0) } else { Input::Scroll(0, cells) }
    };
    Some(match (mouse.kind, target) {
        (MouseEventKind::Down(MouseButton::Left), Some(Target::Button(button))) => {
            Input::Button(button)
        }
        (MouseEventKind::Down(MouseButton::Left), Some(Target::Scroll(rows, cols))) => {
            Input::Scroll(rows, cols)
        }
        (MouseEventKind::Down(MouseButton::Left), _) => Input::Press(target),
        (MouseEventKind::Down(MouseButton::Right), _) => Input::RightPress(target),
        (MouseEventKind::Down(MouseButton::Middle), _) => return None,
        (MouseEventKind::Up(_), _) => Input::Release(target),
        (MouseEventKind::Moved | MouseEventKind::Drag(_), _) => Input::Point(target?),
        (MouseEventKind::ScrollUp, _) => wheel(-WHEEL_CELLS),
        (MouseEventKind::ScrollDown, _) => wheel(WHEEL_CELLS),
        (MouseEventKind::ScrollLeft, _) => Input::Scroll(0, -WHEEL_CELLS),
        (MouseEventKind::ScrollRight, _) => Input::Scroll(0, WHEEL_CELLS),
    })
}

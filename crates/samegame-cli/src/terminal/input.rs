//! From the terminal's events to the app's.

use app::full_screen::{Event, Input};
use crossterm::event::{
    self as terminal, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use scene::Key;
use screen::Layout;

/// How far one notch of the wheel scrolls.
const WHEEL_CELLS: isize = 3;

/// What an event of the terminal asks for.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Request {
    ToApp(Event),
    Repaint,
    Suspend,
    Quit,
}

impl Request {
    /// `layout` is that of the frame which the player sees. `None` if the event means nothing.
    pub(super) fn of(event: terminal::Event, layout: &Layout) -> Option<Self> {
        match event {
            terminal::Event::Key(key) => Self::of_key(key),
            terminal::Event::Mouse(mouse) => Some(Self::ToApp(Event::Input(input(mouse, layout)?))),
            terminal::Event::Paste(text) => Some(Self::ToApp(Event::Text(text))),
            terminal::Event::Resize(..) => Some(Self::Repaint),
            terminal::Event::FocusGained | terminal::Event::FocusLost => None,
        }
    }

    fn of_key(event: KeyEvent) -> Option<Self> {
        // Windows also reports releases, which would make every key act twice.
        if event.kind == KeyEventKind::Release {
            return None;
        }
        // With Caps Lock on, Windows sends a capital letter, and may add Shift.
        if event.modifiers.difference(KeyModifiers::SHIFT) != KeyModifiers::CONTROL {
            return Some(Self::ToApp(Event::Key(key(event.code))));
        }
        let key = match event.code.as_char()?.to_ascii_lowercase() {
            'c' | 'd' => return Some(Self::Quit),
            'z' => return Some(Self::Suspend),
            'l' => return Some(Self::Repaint),
            'w' => Key::DeleteWord,
            'u' => Key::DeleteLine,
            // Some terminals send these two as control codes.
            'h' => Key::Backspace,
            'j' => Key::Enter,
            _ => return None,
        };
        Some(Self::ToApp(Event::Key(key)))
    }
}

fn key(code: KeyCode) -> Key {
    match code {
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Left => Key::Left,
        KeyCode::Up => Key::Up,
        KeyCode::Right => Key::Right,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PgUp,
        KeyCode::PageDown => Key::PgDn,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::ShiftTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => Key::Other,
    }
}

fn input(mouse: MouseEvent, layout: &Layout) -> Option<Input> {
    let target = layout.target(mouse.column, mouse.row);
    // The wheel scrolls up and down, or sideways while Shift, Ctrl or Alt is held.
    let wheel = |cells| match mouse.modifiers {
        KeyModifiers::NONE => Input::Scroll(cells, 0),
        _ => Input::Scroll(0, cells),
    };
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Input::click(target),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_no_key_and_a_letter_with_ctrl_is_not_that_letter() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(Request::of_key(release), None);
        for (letter, request) in [
            ('c', Some(Request::Quit)),
            ('C', Some(Request::Quit)),
            ('z', Some(Request::Suspend)),
            ('l', Some(Request::Repaint)),
            ('u', Some(Request::ToApp(Event::Key(Key::DeleteLine)))),
            ('n', None),
        ] {
            let event = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            assert_eq!(Request::of_key(event), request);
        }
    }
}

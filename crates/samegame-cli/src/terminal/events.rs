//! Reads the terminal's events, and mends those that crossterm takes apart.
//!
//! It reads two escape codes in a row as one Esc. When Esc and Up arrive together, the rest of Up's
//! sequence therefore comes as the keys `[` and `A`, and `A` would restart the game.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// How long the next part of a sequence may take to come.
const GAP: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Events {
    follows_escape: bool,
}

impl Events {
    /// Waits for input, which may stand for any number of events.
    pub(super) fn read(&mut self) -> io::Result<Vec<Event>> {
        let event = event::read()?;
        let Some(key) = event.as_key_press_event() else { return Ok(vec![event]) };
        // Esc and a key that arrive together look like that key with Alt.
        let has_escape = cfg!(unix) && key.modifiers.contains(KeyModifiers::ALT);
        let follows_escape = std::mem::replace(&mut self.follows_escape, key.code == KeyCode::Esc);
        Ok(match key.code {
            KeyCode::Char('[' | 'O') if follows_escape => read_sequence()?.into_iter().collect(),
            KeyCode::Char(_) | KeyCode::Enter if has_escape => {
                let key = KeyEvent { modifiers: key.modifiers - KeyModifiers::ALT, ..key };
                vec![Event::Key(KeyCode::Esc.into()), Event::Key(key)]
            }
            _ => vec![event],
        })
    }
}

/// Reads the rest of a sequence. One that stands for no key of ours, such as the mouse's, is dropped.
fn read_sequence() -> io::Result<Option<Event>> {
    let sequence = read_until(|last| ('@'..='~').contains(&last))?;
    let code = match &*sequence {
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        "H" | "1~" => KeyCode::Home,
        "F" | "4~" => KeyCode::End,
        "5~" => KeyCode::PageUp,
        "6~" => KeyCode::PageDown,
        // crossterm drops the mark that ends this paste, so a pause has to end it.
        "200~" => return Ok(Some(Event::Paste(read_until(|_| false)?))),
        _ => return Ok(None),
    };
    Ok(Some(Event::Key(code.into())))
}

/// The characters up to the one that `is_last`, or up to a pause.
fn read_until(is_last: impl Fn(char) -> bool) -> io::Result<String> {
    let mut text = String::new();
    while !text.ends_with(&is_last) && event::poll(GAP)? {
        text.extend(event::read()?.as_key_press_event().map(|key| match key.code {
            KeyCode::Char(character) if !key.modifiers.contains(KeyModifiers::CONTROL) => character,
            KeyCode::Tab => ' ',
            _ => '\n',
        }));
    }
    Ok(text)
}

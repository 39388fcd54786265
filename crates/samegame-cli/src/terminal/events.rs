//! Reads the terminal's events, and mends those that crossterm takes apart.
//!
//! It reads two escape codes in a row as one Esc. When Esc and Up arrive together, the rest of Up's
//! sequence therefore comes as the keys `[` and `A`, and `A` would restart the game.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// How long the next part of a sequence may take to come.
const GAP: Duration = Duration::from_millis(50);
/// The sequence with which a terminal starts a paste.
const PASTE_START: &str = "200~";

#[derive(Default)]
pub(super) struct Events {
    last_key_was_escape: bool,
}

impl Events {
    /// Waits for input, which may stand for any number of events.
    pub(super) fn read(&mut self) -> io::Result<Vec<Event>> {
        let event = event::read()?;
        let Some(key) = event.as_key_press_event() else { return Ok(vec![event]) };
        let follows_escape = self.last_key_was_escape;
        self.last_key_was_escape = key.code == KeyCode::Esc;

        if follows_escape && matches!(key.code, KeyCode::Char('[' | 'O')) {
            return Ok(Vec::from_iter(read_sequence()?));
        }
        // Esc and a key that arrive together look like that key with Alt.
        let has_escape = cfg!(unix) && key.modifiers.contains(KeyModifiers::ALT);
        if has_escape && matches!(key.code, KeyCode::Char(_) | KeyCode::Enter) {
            let escape = KeyEvent::from(KeyCode::Esc);
            let without_alt = KeyEvent { modifiers: key.modifiers - KeyModifiers::ALT, ..key };
            return Ok(vec![Event::Key(escape), Event::Key(without_alt)]);
        }
        Ok(vec![event])
    }
}

/// Reads the rest of a sequence. One that stands for no key of ours, such as the mouse's, is dropped.
fn read_sequence() -> io::Result<Option<Event>> {
    let mut sequence = String::new();
    while let Some(character) = read_character()? {
        sequence.push(character);
        if ends_sequence(character) {
            break;
        }
    }
    let code = match sequence.as_str() {
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        "H" | "1~" => KeyCode::Home,
        "F" | "4~" => KeyCode::End,
        "5~" => KeyCode::PageUp,
        "6~" => KeyCode::PageDown,
        PASTE_START => return Ok(Some(Event::Paste(read_paste()?))),
        _ => return Ok(None),
    };
    Ok(Some(Event::Key(code.into())))
}

/// A sequence is any digits and signs, and then one character of this range, such as a letter.
fn ends_sequence(character: char) -> bool {
    ('@'..='~').contains(&character)
}

/// crossterm drops the mark that ends this paste, so a pause has to end it.
fn read_paste() -> io::Result<String> {
    let mut text = String::new();
    while let Some(character) = read_character()? {
        text.push(character);
    }
    Ok(text)
}

/// The character of the next key; `None` if a pause comes first.
fn read_character() -> io::Result<Option<char>> {
    while event::poll(GAP)? {
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        let character = match key.code {
            KeyCode::Char(character) if !key.modifiers.contains(KeyModifiers::CONTROL) => character,
            KeyCode::Tab => ' ',
            // A pasted line end comes as Enter or as Ctrl-J.
            _ => '\n',
        };
        return Ok(Some(character));
    }
    Ok(None)
}

//! Line mode's "any key" on a terminal that has no line editor.

use std::io;
use std::time::Duration;

use controller::{KeyPress, Keyboard};
use crossterm::event::{self, KeyCode, KeyModifiers};

use super::mode::{Guard, Mode};
use super::signals;

/// A key that follows another this closely came with it.
const BURST_GAP: Duration = Duration::from_millis(1);

pub(crate) struct RealKeyboard {
    /// Whether single keys can be read. If not, a whole line stands for a key.
    pub(crate) has_keys: bool,
}

impl Keyboard for RealKeyboard {
    fn wait_for_key(&mut self) -> io::Result<KeyPress> {
        if !self.has_keys {
            return read_line_as_key();
        }
        let _raw = Guard::enter(Mode::Raw)?;
        let answer = read_key()?;
        // Keys that came with this one would otherwise answer the next wait, and hide its cards.
        while event::poll(BURST_GAP)? {
            event::read()?;
        }
        Ok(answer)
    }
}

fn read_line_as_key() -> io::Result<KeyPress> {
    let line = io::stdin().lines().next().transpose()?;
    let goes_on = line.is_some_and(|line| !line.trim().eq_ignore_ascii_case("q"));
    Ok(if goes_on { KeyPress::Continue } else { KeyPress::Quit })
}

fn read_key() -> io::Result<KeyPress> {
    loop {
        // Windows also reports releases, which are no presses.
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            KeyCode::Char('z') if has_control => signals::suspend(),
            KeyCode::Char('c' | 'C' | 'd' | 'D') if has_control => {
                return Ok(KeyPress::Quit);
            }
            KeyCode::Char('q' | 'Q') if !has_control => return Ok(KeyPress::Quit),
            _ => return Ok(KeyPress::Continue),
        }
    }
}

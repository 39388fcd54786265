//! "Press any key" on a terminal that the line editor does not support.

use std::io;
use std::time::Duration;

use controller::{KeyPress, Keyboard};
use crossterm::event::{self, KeyCode, KeyModifiers};

use super::guard::Guard;
use super::mode::Mode;
use super::signals;

/// A key that follows another this closely came with it.
const BURST_GAP: Duration = Duration::from_millis(1);

pub(crate) struct RealKeyboard;

impl Keyboard for RealKeyboard {
    fn wait_for_key(&mut self) -> io::Result<KeyPress> {
        let _raw = Guard::enter(Mode::Raw)?;
        let answer = read_answer()?;
        // Keys that came with this one would otherwise answer the next wait, and hide its cards.
        while event::poll(BURST_GAP)? {
            event::read()?;
        }
        Ok(answer)
    }
}

fn read_answer() -> io::Result<KeyPress> {
    loop {
        // Windows also reports releases, which are no presses.
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            KeyCode::Char('z') if has_control => signals::suspend(),
            KeyCode::Char('c' | 'C' | 'd' | 'D') if has_control => return Ok(KeyPress::Quit),
            KeyCode::Char('q' | 'Q') if !has_control => return Ok(KeyPress::Quit),
            _ => return Ok(KeyPress::Continue),
        }
    }
}

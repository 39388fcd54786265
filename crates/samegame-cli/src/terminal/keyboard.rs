//! "Press any key" on a terminal that the line editor does not support.

use std::io;
use std::time::Duration;

use controller::{KeyPress, Keyboard};
use crossterm::event::{self, KeyCode, KeyModifiers};

use super::guard::Guard;
use super::mode::Mode;

pub(crate) struct RealKeyboard;

impl Keyboard for RealKeyboard {
    fn wait_for_key(&mut self) -> io::Result<KeyPress> {
        let _raw = Guard::enter(Mode::Raw)?;
        let answer = loop {
            // Windows also reports releases, which are no presses.
            let Some(key) = event::read()?.as_key_press_event() else { continue };
            match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
                (KeyCode::Char('z'), true) => super::signals::suspend(),
                (KeyCode::Char('c' | 'C' | 'd' | 'D'), true)
                | (KeyCode::Char('q' | 'Q'), false) => {
                    break KeyPress::Quit;
                }
                _ => break KeyPress::Continue,
            }
        };
        // Keys that came with this one would otherwise answer the next wait, and hide its cards.
        while event::poll(Duration::from_millis(1))? {
            event::read()?;
        }
        Ok(answer)
    }
}

//! The line on which a move or a card is typed.

use crossterm::event::KeyCode;

const MAX_CHARS: usize = 200;

/// The text so far, while the line is open.
#[derive(Debug, Default)]
pub(super) struct CommandLine(Option<String>);

pub(super) enum Typed {
    /// The key is not for the command line.
    Ignored,
    Taken,
    /// Enter was pressed on this line.
    Entered(String),
}

impl CommandLine {
    pub(super) fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }

    pub(super) fn open(&mut self, first: char) {
        self.0 = Some(first.into());
    }

    pub(super) fn close(&mut self) {
        self.0 = None;
    }

    pub(super) fn press(&mut self, code: KeyCode) -> Typed {
        let Some(line) = &mut self.0 else { return Typed::Ignored };
        match code {
            KeyCode::Enter => return Typed::Entered(self.0.take().unwrap_or_default()),
            KeyCode::Char(character) if line.len() < MAX_CHARS => line.push(character),
            KeyCode::Char(_) => {}
            KeyCode::Backspace if line.chars().count() > 1 => drop(line.pop()),
            KeyCode::Backspace | KeyCode::Esc => self.close(),
            _ => return Typed::Ignored,
        }
        Typed::Taken
    }
}

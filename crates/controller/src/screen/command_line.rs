//! The line on which a move or a card is typed or pasted.

use crossterm::event::KeyCode;
use view::messages::samegame::line_too_long;
use view::screen::Status;

/// Room for the solver's whole game on a large board.
const MAX_CHARS: usize = 10_000;
/// What stands for a line break of a paste.
pub(super) const LINE_BREAK: char = ';';

#[derive(Debug, Default)]
pub(super) enum CommandLine {
    #[default]
    Closed,
    Open(String),
    /// It says this until it is closed, and takes what is still typed, which is not meant as keys.
    TooLong(String),
}

pub(super) enum Typed {
    /// The key is not for the command line.
    Ignored,
    Taken,
    /// Enter was pressed on this line.
    Entered(String),
}

impl CommandLine {
    /// What the status line shows of it, unless it is closed.
    pub(super) fn status(&self) -> Option<Status<'_>> {
        match self {
            Self::Closed => None,
            Self::Open(text) => Some(Status::Typing(text)),
            Self::TooLong(message) => Some(Status::Message(message)),
        }
    }

    /// Adds to the line, and opens it if it is closed.
    pub(super) fn add(&mut self, text: &str) {
        if let Self::Closed = self {
            *self = Self::Open(String::new());
        }
        let Self::Open(line) = self else { return };
        line.extend(text.replace("\r\n", "\n").chars().map(|character| match character {
            '\r' | '\n' => LINE_BREAK,
            '\t' => ' ',
            _ if character.is_control() => char::REPLACEMENT_CHARACTER,
            _ => character,
        }));
        if line.len() > MAX_CHARS && line.chars().count() > MAX_CHARS {
            *self = Self::TooLong(line_too_long(MAX_CHARS));
        }
    }

    pub(super) fn press(&mut self, code: KeyCode) -> Typed {
        match (&mut *self, code) {
            (Self::Closed, _) => return Typed::Ignored,
            (Self::Open(line), KeyCode::Enter) => {
                let line = std::mem::take(line);
                *self = Self::Closed;
                return Typed::Entered(line);
            }
            (Self::Open(line), KeyCode::Backspace) if line.chars().count() > 1 => drop(line.pop()),
            (_, KeyCode::Char(character)) => self.add(character.encode_utf8(&mut [0; 4])),
            (Self::TooLong(_), KeyCode::Enter) => {}
            (_, KeyCode::Backspace | KeyCode::Esc) => *self = Self::Closed,
            _ => return Typed::Ignored,
        }
        Typed::Taken
    }
}

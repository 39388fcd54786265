//! The line on which a move or a card is typed or pasted.

use scene::{Key, Status};
use view::messages::samegame::line_too_long;

use super::typing::delete_word;

/// Room for the solver's whole game on a large board.
const MAX_COMMAND_CHARS: usize = 10_000;
/// What stands for a line break of a paste.
pub(crate) const LINE_BREAK: char = ';';

#[derive(Debug, Default)]
pub(crate) enum CommandLine {
    #[default]
    Closed,
    Open(String),
    /// It shows this message until it is closed. Meanwhile it swallows what is still typed, because
    /// the rest of a long line must not act as the page's keys.
    TooLong(String),
}

impl CommandLine {
    /// What the status line shows of it, unless it is closed.
    pub(crate) fn status(&self) -> Option<Status<'_>> {
        match self {
            Self::Closed => None,
            Self::Open(text) => Some(Status::Typing(text)),
            Self::TooLong(message) => Some(Status::Message(message)),
        }
    }

    /// Adds to the line, and opens it if it is closed.
    pub(crate) fn add(&mut self, text: &str) {
        if let Self::Closed = self {
            *self = Self::Open(String::new());
        }
        let Self::Open(line) = self else { return };
        let text = text.replace("\r\n", "\n");
        line.extend(text.chars().map(printable));
        // No line has more characters than bytes, so a short one need not be counted.
        if line.len() > MAX_COMMAND_CHARS && line.chars().count() > MAX_COMMAND_CHARS {
            *self = Self::TooLong(line_too_long(MAX_COMMAND_CHARS));
        }
    }

    pub(crate) fn press(&mut self, key: Key) -> Typed {
        if let Self::Closed = self {
            return Typed::Ignored;
        }
        match key {
            Key::Enter => return self.enter(),
            Key::Char(character) => self.add(&character.to_string()),
            Key::Backspace => self.delete_last(),
            Key::DeleteWord if let Self::Open(line) = self => delete_word(line),
            Key::Esc | Key::DeleteLine => *self = Self::Closed,
            _ => return Typed::Ignored,
        }
        Typed::Taken
    }

    /// Hands the line over, and closes it. A line that is too long stays as it is.
    fn enter(&mut self) -> Typed {
        let Self::Open(line) = self else { return Typed::Taken };
        let line = std::mem::take(line);
        *self = Self::Closed;
        Typed::Entered(line)
    }

    /// Deletes a character, and closes the line if nothing is left of it.
    fn delete_last(&mut self) {
        if let Self::Open(line) = self {
            line.pop();
            if !line.is_empty() {
                return;
            }
        }
        *self = Self::Closed;
    }
}

/// What the command line made of a key.
pub(crate) enum Typed {
    /// The key is not for the command line.
    Ignored,
    /// The command line used the key, so the page must not.
    Taken,
    /// Enter was pressed on this line.
    Entered(String),
}

/// What stands for `character` on the line, which is one row of the screen without control codes.
fn printable(character: char) -> char {
    match character {
        '\r' | '\n' => LINE_BREAK,
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

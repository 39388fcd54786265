//! Text that is being typed, and the line on which a move or a card is typed or pasted.

use scene::{Control, Key, Status};
use view::messages::samegame::line_too_long;

/// More than six of the longest names take, with their head starts.
const MAX_CHARS: usize = 300;

/// The text on each side of the caret. It holds no control codes.
#[derive(Debug, Default)]
pub(crate) struct TextInput {
    before: String,
    after: String,
}

impl TextInput {
    /// The caret starts at the end of `text`.
    pub(crate) fn new(text: &str) -> Self {
        let mut input = Self::default();
        input.insert(text);
        input
    }

    pub(crate) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// How a row of the menu shows it.
    pub(crate) fn control(&self) -> Control {
        Control::Typing { before: self.before.clone(), after: self.after.clone() }
    }

    /// Adds text at the caret, as far as there is room. Lines become the items of a list.
    pub(crate) fn insert(&mut self, text: &str) {
        let room = MAX_CHARS.saturating_sub(self.text().chars().count());
        let lines: Vec<_> = text.split(['\r', '\n']).filter(|line| !line.is_empty()).collect();
        for character in lines.join(", ").chars().take(room) {
            self.before.push(if character.is_control() { ' ' } else { character });
        }
    }

    /// Tells whether the key is one that types, deletes or moves the caret.
    pub(crate) fn press(&mut self, key: Key) -> bool {
        match key {
            Key::Char(character) => self.insert(&character.to_string()),
            Key::Backspace => {
                self.before.pop();
            }
            Key::Delete => {
                self.take_next();
            }
            Key::DeleteWord => delete_word(&mut self.before),
            Key::DeleteLine => self.before.clear(),
            Key::Left => {
                if let Some(character) = self.before.pop() {
                    self.after.insert(0, character);
                }
            }
            Key::Right => {
                if let Some(character) = self.take_next() {
                    self.before.push(character);
                }
            }
            Key::Home => *self = Self { before: String::new(), after: self.text() },
            Key::End => *self = Self { before: self.text(), after: String::new() },
            _ => return false,
        }
        true
    }

    /// Removes the character after the caret.
    fn take_next(&mut self) -> Option<char> {
        if self.after.is_empty() { None } else { Some(self.after.remove(0)) }
    }
}

/// A folder of a path counts as a word.
fn delete_word(text: &mut String) {
    let is_between = |character: char| character.is_whitespace() || "/\\".contains(character);
    let kept = text.trim_end_matches(is_between).trim_end_matches(|it| !is_between(it));
    text.truncate(kept.len());
}

/// Room for the solver's whole game on a large board.
const MAX_COMMAND_CHARS: usize = 10_000;
/// What stands for a line break of a paste.
pub(crate) const LINE_BREAK: char = ';';

#[derive(Debug, Default)]
pub(crate) enum CommandLine {
    #[default]
    Closed,
    /// It holds this text.
    Open(String),
    /// It shows this message until it is closed. Meanwhile it swallows what is still typed, because
    /// the rest of a long line must not act as the page's keys.
    TooLong(String),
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

/// What stands for `character` on the line, which is one row of the screen without control codes.
fn printable(character: char) -> char {
    match character {
        '\r' | '\n' => LINE_BREAK,
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

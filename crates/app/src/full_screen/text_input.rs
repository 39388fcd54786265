//! One line of text that is being typed, with a caret.

use crossterm::event::KeyCode;
use screen::Control;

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
    pub(crate) fn press(&mut self, code: KeyCode) -> bool {
        match code {
            KeyCode::Char(character) => self.insert(&character.to_string()),
            KeyCode::Backspace => {
                self.before.pop();
            }
            KeyCode::Delete => {
                self.take_next();
            }
            KeyCode::Left => {
                if let Some(character) = self.before.pop() {
                    self.after.insert(0, character);
                }
            }
            KeyCode::Right => {
                if let Some(character) = self.take_next() {
                    self.before.push(character);
                }
            }
            KeyCode::Home => *self = Self { before: String::new(), after: self.text() },
            KeyCode::End => *self = Self { before: self.text(), after: String::new() },
            _ => return false,
        }
        true
    }

    /// Removes the character after the caret.
    fn take_next(&mut self) -> Option<char> {
        if self.after.is_empty() { None } else { Some(self.after.remove(0)) }
    }
}

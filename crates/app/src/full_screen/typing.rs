//! Text that is being typed into a row of the menu.

use scene::{Control, Key};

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
pub(super) fn delete_word(text: &mut String) {
    let is_between = |character: char| character.is_whitespace() || "/\\".contains(character);
    let kept = text.trim_end_matches(is_between).trim_end_matches(|it| !is_between(it));
    text.truncate(kept.len());
}

//! The command line.

use super::input::Input;
use crate::command::{Command, Parsed, Parser};
use crate::tokens::Token;

const MAX_CHARS: usize = 200;

#[derive(Default)]
pub(super) struct Typing(Option<String>);

pub(super) enum Typed {
    /// The input is not for the command line.
    No,
    Taken,
    /// Enter was pressed on this line.
    Line(String),
}

impl Typing {
    pub(super) fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }

    /// `opens` tells which characters start a line.
    pub(super) fn handle(&mut self, input: Input, opens: fn(char) -> bool) -> Typed {
        match (&mut self.0, input) {
            (None, Input::Character(first)) if opens(first) => self.0 = Some(first.into()),
            (None, _) => return Typed::No,
            (Some(_), Input::Enter) => return Typed::Line(self.0.take().unwrap_or_default()),
            (Some(line), Input::Character(character)) if line.len() < MAX_CHARS => {
                line.push(character)
            }
            (Some(line), Input::Backspace) if line.chars().count() > 1 => _ = line.pop(),
            (Some(_), Input::Backspace | Input::Escape) => self.0 = None,
            (
                Some(_),
                Input::Press(_) | Input::RightPress(_) | Input::Button(_) | Input::Move(..),
            ) => {
                self.0 = None;
                return Typed::No;
            }
            (Some(_), _) => {}
        }
        Typed::Taken
    }
}

pub(super) fn tokens(line: &str) -> Vec<Token> {
    crate::tokens::split(line).collect()
}

/// The commands of a line; `None` if any part of it is wrong, so that a typo plays nothing.
pub(super) fn commands(line: &str) -> Option<Vec<Command>> {
    let (mut parser, mut commands) = (Parser::default(), Vec::new());
    for token in tokens(line) {
        match parser.feed(&token) {
            (None, Parsed::Command(command)) => commands.push(command),
            (None, Parsed::Waiting) => {}
            _ => return None,
        }
    }
    parser.unfinished().is_none().then_some(commands)
}

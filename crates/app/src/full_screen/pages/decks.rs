//! Browsing the decks that have been learned from.

use std::time::Instant;

use records::learning::DeckProgress;
use screen::{Action, Body, Target};

use crate::full_screen::cursor::step;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Page};

#[derive(Debug)]
pub(crate) struct DecksPage {
    decks: Vec<DeckProgress>,
    /// The index of the selected deck.
    row: usize,
}

impl DecksPage {
    pub(crate) fn new(decks: Vec<DeckProgress>) -> Self {
        Self { decks, row: 0 }
    }
}

impl Page for DecksPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Decks { decks: &self.decks, row: self.row }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        vec![Up, Down, PageUp, PageDown, Learn, Back, Quit]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Move(by, _) => self.row = step(self.row, by, self.decks.len()),
            Input::Scroll(by, _) => self.row = step(self.row, by.signum(), self.decks.len()),
            Input::Press(Some(Target::Item(row))) => self.row = row,
            Input::Action(Action::Learn) if let Some(deck) = self.decks.get(self.row) => {
                return context.learn(deck);
            }
            _ => {}
        }
        Next::Stay
    }
}

//! Browsing the decks that have been learned from.

use std::time::Instant;

use records::learning::DeckProgress;
use screen::{Action, Body};

use crate::full_screen::cursor::Selection;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Page};

#[derive(Debug)]
pub(crate) struct DecksPage {
    decks: Vec<DeckProgress>,
    selection: Selection,
}

impl DecksPage {
    pub(crate) fn new(decks: Vec<DeckProgress>) -> Self {
        Self { decks, selection: Selection::default() }
    }
}

impl Page for DecksPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Decks { decks: &self.decks, row: self.selection.row }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        vec![Up, Down, PageUp, PageDown, Learn, Back, Quit]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let is_opened = self.selection.steer(input, self.decks.len());
        match self.decks.get(self.selection.row) {
            Some(deck) if is_opened || input == Input::Action(Action::Learn) => context.learn(deck),
            _ => Next::Stay,
        }
    }
}

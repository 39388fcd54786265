//! Browsing the statistics.

use std::time::Instant;

use records::learning::DeckProgress;
use records::scores::{Statistics, Streak};
use screen::{Action, Body, Target};

use crate::full_screen::cursor::step;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Opening, Page};

#[derive(Debug)]
pub(crate) struct StatisticsPage {
    daily: Streak,
    setups: Vec<Statistics>,
    decks: Vec<DeckProgress>,
    /// The index of the selected setup.
    row: usize,
}

impl StatisticsPage {
    pub(crate) fn new(
        (daily, setups): (Streak, Vec<Statistics>),
        decks: Vec<DeckProgress>,
    ) -> Self {
        Self { daily, setups, decks, row: 0 }
    }
}

impl Page for StatisticsPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Statistics {
            daily: self.daily,
            setups: &self.setups,
            decks: &self.decks,
            row: self.row,
        }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = vec![Up, Down, PageUp, PageDown];
        if !self.decks.is_empty() {
            actions.push(Decks);
        }
        actions.extend([Back, Quit]);
        actions
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Move(by, _) => self.row = step(self.row, by, self.setups.len()),
            // The wheel goes one row at a time.
            Input::Scroll(by, _) => self.row = step(self.row, by.signum(), self.setups.len()),
            Input::Point(Target::Item(row)) | Input::Press(Some(Target::Item(row))) => {
                self.row = row;
            }
            Input::Action(Action::Decks) => return Next::Open(Opening::Decks(self.decks.clone())),
            _ => {}
        }
        Next::Stay
    }
}

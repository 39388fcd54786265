//! Browsing the statistics.

use std::time::Instant;

use records::learning::DeckProgress;
use records::scores::{Statistics, Streak};
use screen::{Action, Body};

use crate::full_screen::cursor::Selection;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Opening, Page};

#[derive(Debug)]
pub(crate) struct StatisticsPage {
    daily: Streak,
    setups: Vec<Statistics>,
    decks: Vec<DeckProgress>,
    selection: Selection,
}

impl StatisticsPage {
    pub(crate) fn new(
        (daily, setups): (Streak, Vec<Statistics>),
        decks: Vec<DeckProgress>,
    ) -> Self {
        Self { daily, setups, decks, selection: Selection::default() }
    }
}

impl Page for StatisticsPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Statistics {
            daily: self.daily,
            setups: &self.setups,
            decks: &self.decks,
            row: self.selection.row,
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
        self.selection.steer(input, self.setups.len());
        match input {
            Input::Action(Action::Decks) => Next::Open(Opening::Decks(self.decks.clone())),
            _ => Next::Stay,
        }
    }
}

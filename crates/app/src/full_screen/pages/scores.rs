//! Browsing the high scores.

use std::time::Instant;

use records::record::TimeZone;
use records::scores::{Entry, ScoreTable};
use screen::{Action, Body, Target};

use crate::full_screen::cursor::{step, wrap};
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Page};

#[derive(Debug)]
pub(crate) struct ScoresPage {
    tables: Vec<ScoreTable>,
    /// The index of the table that is shown.
    table: usize,
    /// The index of the selected score in that table.
    row: usize,
    zone: TimeZone,
}

impl ScoresPage {
    pub(crate) fn new(tables: Vec<ScoreTable>, zone: TimeZone) -> Self {
        Self { tables, table: 0, row: 0, zone }
    }

    /// The scores of the table that is shown.
    fn rows(&self) -> &[Entry] {
        match self.tables.get(self.table) {
            Some(table) => &table.rows,
            None => &[],
        }
    }

    /// Shows the table that is `by` places further on, with its best score selected.
    fn switch_table(&mut self, by: isize) {
        self.table = wrap(self.table, by, self.tables.len());
        self.row = 0;
    }

    fn replay(&self, context: &mut Context) -> Next {
        match self.rows().get(self.row) {
            Some(game) => context.replay(game),
            None => Next::Stay,
        }
    }
}

impl Page for ScoresPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Scores { tables: &self.tables, table: self.table, row: self.row, zone: &self.zone }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        match self.tables.len() {
            0 => vec![Back, Quit],
            1 => vec![Up, Down, Replay, Back, Quit],
            _ => vec![Previous, Next, Up, Down, Replay, Back, Quit],
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            // A table is short, so the wheel too goes one row at a time.
            Input::Move(by, _) | Input::Scroll(by, _) => {
                self.row = step(self.row, by.signum(), self.rows().len());
            }
            Input::Point(Target::Item(row)) => self.row = row,
            Input::Press(Some(Target::Item(row))) => {
                self.row = row;
                return self.replay(context);
            }
            Input::Action(Action::Replay) => return self.replay(context),
            Input::Action(Action::Previous) => self.switch_table(-1),
            Input::Action(Action::Next) => self.switch_table(1),
            _ => {}
        }
        Next::Stay
    }
}

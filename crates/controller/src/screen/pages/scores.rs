//! Browsing the high scores.

use std::time::Instant;

use model::scores::ScoreTable;
use view::screen::{Action, Body, Target};

use crate::screen::cursor::step;
use crate::screen::input::Input;
use crate::screen::page::{Context, Next, Page};

#[derive(Debug)]
pub(super) struct ScoresPage {
    tables: Vec<ScoreTable>,
    table: usize,
    row: usize,
}

impl ScoresPage {
    pub(super) fn new(tables: Vec<ScoreTable>) -> Self {
        Self { tables, table: 0, row: 0 }
    }

    fn replay(&self, context: &mut Context) -> Next {
        let row = self.tables.get(self.table).and_then(|table| table.rows.get(self.row));
        row.map_or(Next::Stay, |row| context.replay(row))
    }
}

impl Page for ScoresPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Scores { tables: &self.tables, table: self.table, row: self.row }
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
        let (tables, rows) =
            (self.tables.len(), self.tables.get(self.table).map_or(0, |table| table.rows.len()));
        match input {
            Input::Move(by, _) | Input::Scroll(by, _) => {
                self.row = step(self.row, by.signum(), rows)
            }
            Input::Point(Target::Item(row)) => self.row = row,
            Input::Press(Some(Target::Item(row))) => {
                self.row = row;
                return self.replay(context);
            }
            Input::Action(Action::Replay) => return self.replay(context),
            Input::Action(Action::Previous) => {
                (self.table, self.row) = ((self.table + tables - 1) % tables, 0)
            }
            Input::Action(Action::Next) => (self.table, self.row) = ((self.table + 1) % tables, 0),
            _ => {}
        }
        Next::Stay
    }
}

//! Leafing through the high scores.

use std::time::Instant;

use view::report::ScoreTable;
use view::screen::{Body, Button, Target};

use super::Opening;
use super::cursor::step;
use super::input::Input;
use super::page::{Context, Next, Page};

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
        let Some(row) = self.tables.get(self.table).and_then(|table| table.rows.get(self.row))
        else {
            return Next::Stay;
        };
        match context.host.load(&row.path) {
            Ok(record) => Next::Open(Opening::Replay(record.game, record.origin.deal.seed())),
            Err(error) => {
                context.say(error);
                Next::Stay
            }
        }
    }
}

impl Page for ScoresPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Scores { tables: &self.tables, table: self.table, row: self.row }
    }

    fn buttons(&self) -> Vec<Button> {
        use Button::*;
        match self.tables.len() {
            0 => vec![Back, Quit],
            1 => vec![Open, Back, Quit],
            _ => vec![Previous, Next, Open, Back, Quit],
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
            Input::Button(Button::Open) => return self.replay(context),
            Input::Button(Button::Previous) => {
                (self.table, self.row) = ((self.table + tables - 1) % tables, 0)
            }
            Input::Button(Button::Next) => (self.table, self.row) = ((self.table + 1) % tables, 0),
            Input::Button(Button::Back) => return Next::Back,
            _ => {}
        }
        Next::Stay
    }
}

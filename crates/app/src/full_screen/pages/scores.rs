//! Browsing the high scores.

use std::time::Instant;

use records::record::TimeZone;
use records::scores::{Entry, ScoreTable};
use screen::{Action, Body};

use crate::full_screen::cursor::{Selection, wrap};
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Page};

#[derive(Debug)]
pub(crate) struct ScoresPage {
    tables: Vec<ScoreTable>,
    /// The index of the table that is shown.
    table: usize,
    selection: Selection,
    zone: TimeZone,
}

impl ScoresPage {
    pub(crate) fn new(tables: Vec<ScoreTable>, zone: TimeZone) -> Self {
        Self { tables, table: 0, selection: Selection::default(), zone }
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
        self.selection = Selection::default();
    }

    fn replay(&self, context: &mut Context) -> Next {
        match self.rows().get(self.selection.row) {
            Some(game) => context.replay(game),
            None => Next::Stay,
        }
    }
}

impl Page for ScoresPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Scores {
            tables: &self.tables,
            table: self.table,
            row: self.selection.row,
            zone: &self.zone,
        }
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
        if self.selection.steer(input, self.rows().len()) {
            return self.replay(context);
        }
        match input {
            Input::Action(Action::Replay) => return self.replay(context),
            Input::Action(Action::Previous) => self.switch_table(-1),
            Input::Action(Action::Next) => self.switch_table(1),
            _ => {}
        }
        Next::Stay
    }
}

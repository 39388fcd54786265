//! Browsing what has been played: the calendar, scores, statistics, games and decks.

use std::time::Instant;

use records::learning::DeckProgress;
use records::record::{Date, TimeZone};
use records::scores::{Calendar, Entry, ScoreTable, Statistics, Streak};
use records::spec::Setup;
use screen::{Action, Body, Target};

use super::form;
use crate::full_screen::cursor::{Selection, wrap};
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Opening, Page};
use crate::session;
use crate::session::{AnySession, Seed};

const DAYS_IN_WEEK: i16 = 7;

#[derive(Debug)]
pub(crate) struct CalendarPage {
    calendar: Calendar,
    /// The selected day, which is never after today.
    date: Date,
    /// The game that a day opens.
    setup: Setup,
}

impl CalendarPage {
    pub(crate) fn new(date: Option<Date>, context: &Context) -> Self {
        let calendar = session::calendar(&context.ports);
        let date = date.unwrap_or(calendar.today).min(calendar.today);
        Self { calendar, date, setup: context.settings().setup() }
    }

    fn turn_months(&mut self, months: i16) {
        self.date = self.calendar.add_months(self.date, months);
    }
}

impl Page for CalendarPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Calendar { calendar: &self.calendar, date: self.date, setup: self.setup }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        vec![Left, Up, Right, Down, PlayDay, EarlierMonth, LaterMonth, Back, Quit]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Move(rows, cols) => {
                let days = rows.signum() as i16 * DAYS_IN_WEEK + cols.signum() as i16;
                self.date = self.calendar.add_days(self.date, days);
            }
            Input::Scroll(rows, _) => self.turn_months(rows.signum() as i16),
            Input::Action(Action::EarlierMonth) => self.turn_months(-1),
            Input::Action(Action::LaterMonth) => self.turn_months(1),
            Input::Point(Target::Day(date)) => self.date = date,
            Input::Press(Some(Target::Day(date))) => {
                return form::play(Seed::Date(date), context);
            }
            Input::Action(Action::PlayDay) => {
                return form::play(Seed::Date(self.date), context);
            }
            _ => {}
        }
        Next::Stay
    }
}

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

#[derive(Debug)]
pub(crate) struct GamesPage {
    games: Vec<Entry>,
    selection: Selection,
    zone: TimeZone,
}

impl GamesPage {
    pub(crate) fn new(games: Vec<Entry>, zone: TimeZone) -> Self {
        Self { games, selection: Selection::default(), zone }
    }

    /// Only for a list that is not empty. An empty one has no row to click and no action on a game.
    fn selected(&self) -> &Entry {
        &self.games[self.selection.row]
    }

    /// A finished game opens on its end screen, which reviews it.
    fn open(&self, context: &mut Context) -> Next {
        let session = AnySession::resume(&context.ports, &self.selected().path);
        context.open(session.map(Opening::game))
    }
}

impl Page for GamesPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Games { games: &self.games, row: self.selection.row, zone: &self.zone }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let Some(game) = self.games.get(self.selection.row) else { return vec![Back, Quit] };
        let open = if game.header.progress.finished { Review } else { Resume };
        vec![Up, Down, PageUp, PageDown, open, ReplayGame, Back, Quit]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if self.selection.steer(input, self.games.len()) {
            return self.open(context);
        }
        match input {
            Input::Action(Action::Resume | Action::Review) => return self.open(context),
            Input::Action(Action::ReplayGame) => return context.replay(self.selected()),
            _ => {}
        }
        Next::Stay
    }
}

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

//! Browsing the daily deals, and choosing one to play.

use std::time::Instant;

use records::record::Date;
use records::scores::Calendar;
use records::spec::Setup;
use screen::{Action, Body, Target};

use super::chosen_game;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Page};
use crate::session;
use crate::session::Seed;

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
                return chosen_game::play(Seed::Date(date), context);
            }
            Input::Action(Action::PlayDay) => {
                return chosen_game::play(Seed::Date(self.date), context);
            }
            _ => {}
        }
        Next::Stay
    }
}

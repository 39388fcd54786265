//! Choosing a game.

use std::time::Instant;

use model::record::Header;
use model::scores::Streak;
use view::messages::setup::number_expected;
use view::screen::{Action, Body, Control, Field, Menu, MenuItem, Target};

use super::form::{self, Form};
use crate::screen::cursor::wrap;
use crate::screen::input::Input;
use crate::screen::page::{Context, Next, Opening, Page};
use crate::session::{AnySession, Seed, overview};

#[derive(Debug)]
pub(super) struct MenuPage {
    menu: Menu,
    form: Form,
    /// The game that "Continue" goes on with.
    unfinished: Option<Header>,
    /// Whether that game is the page behind this one.
    is_behind: bool,
    streak: Option<Streak>,
}

impl MenuPage {
    pub(super) fn new(behind: Option<Header>, context: &Context) -> Self {
        let behind = behind.filter(|game| !game.progress.finished);
        let setup = context.settings().setup();
        let menu = Menu { items: Vec::new(), selected: 0, setup };
        let mut page = Self {
            menu,
            form: Form::new(setup),
            is_behind: behind.is_some(),
            unfinished: behind,
            streak: None,
        };
        page.list_items(context);
        page
    }

    fn list_items(&mut self, context: &Context) {
        let mut items = Vec::new();
        if let Some(game) = &self.unfinished {
            items.push(MenuItem::Continue(game.clone()));
        }
        items.push(MenuItem::Play);
        items.push(MenuItem::Daily(self.streak));
        items.extend(self.form.items(context.settings()));
        self.menu.items = items;
        self.menu.setup = context.settings().setup();
    }

    /// The selected field. On a row that starts a game, the choice of that game.
    fn field(&self) -> Option<(Field, &Control)> {
        self.menu.items[self.menu.selected..].iter().find_map(|item| match item {
            MenuItem::Field(field, control) => Some((*field, control)),
            _ => None,
        })
    }

    /// Takes a later choice or a higher number in the selected field, or an earlier or a lower one.
    fn step(&mut self, by: isize, context: &mut Context) {
        let Some((field, control)) = self.field() else { return };
        match control {
            Control::Choice { names, chosen } => {
                let index = wrap(*chosen, by, names.len());
                self.form.choose(field, index, context);
            }
            Control::Number(number) => {
                let next = match number {
                    Some(number) => number.checked_add_signed(by as i64),
                    None if by > 0 => Some(1),
                    None => None,
                };
                self.form.set_number(field, next, context);
            }
        }
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        let seed = match self.menu.items[self.menu.selected] {
            MenuItem::Continue(_) if self.is_behind => return Next::Back,
            MenuItem::Continue(_) => {
                return context.open(AnySession::resume_latest(&context.ports).map(Opening::game));
            }
            MenuItem::Field(Field::Preference(_), _) => {
                self.step(1, context);
                return Next::Stay;
            }
            MenuItem::Daily(_) => Seed::Daily,
            MenuItem::Play | MenuItem::Field(..) => match self.form.seed() {
                Some(seed) => Seed::Given(seed),
                None => Seed::Random,
            },
        };
        context.open(AnySession::deal(&context.ports, self.menu.setup, seed).map(Opening::game))
    }

    fn act(&mut self, input: Input, context: &mut Context) -> Next {
        let is_field = matches!(self.menu.items[self.menu.selected], MenuItem::Field(..));
        match input {
            Input::Move(rows, 0) | Input::Scroll(rows, 0) => {
                self.menu.selected = wrap(self.menu.selected, rows.signum(), self.menu.items.len());
            }
            Input::Move(_, by) | Input::Press(Some(Target::Step(_, by))) => self.step(by, context),
            Input::Press(Some(Target::Choice(_, index))) if let Some((field, _)) = self.field() => {
                self.form.choose(field, index, context);
            }
            Input::Press(Some(Target::Item(_))) if !is_field => return self.choose(context),
            Input::Action(Action::Choose) => return self.choose(context),
            Input::Action(Action::Scores) => return Next::Open(Opening::Scores(None)),
            Input::Action(Action::Statistics) => return Next::Open(Opening::Statistics(None)),
            Input::Action(Action::Games) => return Next::Open(Opening::Games(None)),
            _ => {}
        }
        Next::Stay
    }
}

impl Page for MenuPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Menu(&self.menu)
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = vec![Left, Up, Right, Down, Choose, Scores, Statistics, Games];
        if let Some((_, Control::Number(_))) = self.field() {
            actions.push(TypeNumber);
        }
        if self.is_behind {
            actions.push(Back);
        }
        actions.push(Quit);
        actions
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Input::Point(target) | Input::Press(Some(target)) = input
            && let Target::Item(row) | Target::Choice(row, _) | Target::Step(row, _) = target
        {
            self.menu.selected = row.min(self.menu.items.len() - 1);
        }
        let next = self.act(input, context);
        self.list_items(context);
        next
    }

    fn enter(&mut self, line: &str, context: &mut Context) -> Next {
        if let Some((field, _)) = self.field()
            && let Some(range) = form::numbers(field, self.menu.setup)
        {
            match line.trim().parse() {
                Ok(number) if range.contains(&number) => {
                    self.form.set_number(field, Some(number), context);
                }
                _ => context.say(number_expected(line, range)),
            }
        }
        self.list_items(context);
        Next::Stay
    }

    fn load(&mut self, context: &Context) {
        let (unfinished, streak) = overview(&context.ports);
        let was_loaded = self.streak.is_some();
        let rows_before = self.menu.items.len();
        if !self.is_behind {
            self.unfinished = unfinished;
        }
        self.streak = Some(streak);
        self.list_items(context);
        // "Continue" comes and goes at the top. A row that the player has chosen stays selected.
        if was_loaded {
            let selected = self.menu.selected + self.menu.items.len();
            self.menu.selected = selected.saturating_sub(rows_before);
        }
    }
}

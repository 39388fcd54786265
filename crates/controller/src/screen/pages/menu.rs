//! Choosing a game.

use std::time::Instant;

use model::record::Header;
use model::scores::Streak;
use view::messages::setup::number_expected;
use view::screen::{Action, Body, Field, Menu, MenuItem, Target, Value};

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
        let (behind, setup) =
            (behind.filter(|game| !game.progress.finished), context.settings().setup());
        let menu = Menu { items: Vec::new(), selected: 0, setup };
        let mut page = Self {
            menu,
            form: Form::new(setup),
            unfinished: behind,
            is_behind: behind.is_some(),
            streak: None,
        };
        page.list_items(context);
        page
    }

    fn list_items(&mut self, context: &Context) {
        let starts = self
            .unfinished
            .map(MenuItem::Continue)
            .into_iter()
            .chain([MenuItem::Play, MenuItem::Daily(self.streak)]);
        let fields = self.form.fields(context.settings()).into_iter();
        self.menu.items =
            starts.chain(fields.map(|(field, value)| MenuItem::Field(field, value))).collect();
        self.menu.setup = context.settings().setup();
    }

    /// The selected field. On a row that starts a game, the choice of that game.
    fn field(&self) -> Option<(Field, Value)> {
        self.menu.items[self.menu.selected..].iter().find_map(|item| match item {
            MenuItem::Field(field, value) => Some((*field, value.clone())),
            _ => None,
        })
    }

    fn step(&mut self, by: isize, context: &mut Context) {
        match self.field() {
            Some((field, Value::Choice(names, chosen))) => {
                self.form.choose(field, wrap(chosen, by, names.len()), context)
            }
            Some((field, Value::Number(number))) => {
                let next = number
                    .map_or((by > 0).then_some(1), |number| number.checked_add_signed(by as i64));
                self.form.set(
                    field,
                    next.filter(|next| form::range(field, self.menu.setup).contains(next)),
                    context,
                );
            }
            None => {}
        }
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        let seed = match self.menu.items[self.menu.selected] {
            MenuItem::Continue(_) if self.is_behind => return Next::Back,
            MenuItem::Continue(_) => {
                return context.open(AnySession::resume_latest(&context.ports).map(Opening::game));
            }
            MenuItem::Field(field, _) if field.is_preference() => {
                self.step(1, context);
                return Next::Stay;
            }
            MenuItem::Daily(_) => Seed::Daily,
            MenuItem::Play | MenuItem::Field(..) => {
                self.form.seed().map_or(Seed::Random, Seed::Given)
            }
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
        actions.extend(matches!(self.field(), Some((_, Value::Number(_)))).then_some(TypeNumber));
        actions.extend(self.is_behind.then_some(Back));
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
        if let Some((field, _)) = self.field() {
            let range = form::range(field, self.menu.setup);
            match line.trim().parse().ok().filter(|number| range.contains(number)) {
                Some(number) => self.form.set(field, Some(number), context),
                None => context.say(number_expected(line, range)),
            }
        }
        self.list_items(context);
        Next::Stay
    }

    fn load(&mut self, context: &Context) {
        let (unfinished, streak) = overview(&context.ports);
        (self.unfinished, self.streak) = (self.unfinished.or(unfinished), Some(streak));
        self.list_items(context);
    }
}

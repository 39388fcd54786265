//! Playing memory.

use std::path::Path;
use std::time::Instant;

use model::Position;
use model::memory::{MemoryGame, Pick};
use model::record::Header;
use view::messages::memory as words;
use view::screen::{Action, Body, Cards, Facts, Layout, Target};

use crate::ports::Ports;
use crate::screen::cursor::Cursor;
use crate::screen::input::Input;
use crate::screen::keymap::MOVES;
use crate::screen::page::{Context, Next, Page};
use crate::session::Session;
use crate::tokens;

#[derive(Debug)]
pub(super) struct MemoryPage {
    session: Session<MemoryGame>,
    cursor: Cursor,
    hint: Option<Position>,
}

impl MemoryPage {
    pub(super) fn new(session: Session<MemoryGame>) -> Self {
        Self { cursor: Cursor::new(session.header().setup.size()), session, hint: None }
    }

    fn pick(&mut self, at: Position, context: &mut Context) {
        self.cursor.jump(at);
        match self.session.pick(at) {
            Ok(pick) => {
                self.hint = None;
                if pick == Pick::Match && !self.session.game().is_game_over() {
                    context.say(words::MATCH);
                }
            }
            Err(_) if self.session.game().is_game_over() => {}
            Err(refusal) => context.say(words::cannot_pick(refusal)),
        }
    }

    fn give_hint(&mut self, context: &mut Context) {
        if let Some(hint) = self.session.hint() {
            self.hint = Some(hint.card());
            self.cursor.jump(hint.card());
            context.say(words::hint(hint));
        }
    }

    fn next_deal(&mut self, context: &mut Context) {
        match self.session.next_deal() {
            Ok(()) => {
                (self.hint, self.cursor) = (None, Cursor::new(self.session.header().setup.size()))
            }
            Err(failure) => context.say(failure),
        }
    }
}

impl Page for MemoryPage {
    fn body(&self, _: Instant) -> Body<'_> {
        let (standing, seed) = (self.session.standing(), self.session.header().deal.seed());
        Body::Cards(Cards {
            table: self.session.game().table(),
            viewport: self.cursor.viewport,
            hint: self.hint,
            facts: Facts { standing, seed, progress: None },
        })
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let own: &[_] = if self.session.game().is_game_over() {
            &[PlayAgain]
        } else {
            &[Pick, TypeCard, Hint, NewDeal]
        };
        [&MOVES, own, &[Help, Menu, Quit]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        // The cursor is still on the missed card, so Enter only turns the pair back.
        let shows_miss = self.session.game().table().missed().is_some();
        if input.is_deliberate() {
            self.session.turn_back();
        }
        self.cursor.steer(input);
        match input {
            Input::Press(Some(Target::Cell(at))) => self.pick(at, context),
            Input::Action(Action::Pick) if !shows_miss => self.pick(self.cursor.at(), context),
            Input::Action(Action::Hint) => self.give_hint(context),
            Input::Action(Action::NewDeal | Action::PlayAgain) => self.next_deal(context),
            _ => {}
        }
        Next::Stay
    }

    fn enter(&mut self, line: &str, context: &mut Context) -> Next {
        match tokens::split(line).map(|token| token.natural()).collect::<Vec<_>>()[..] {
            [Some(row), Some(col)] => self.pick(Position::typed(row, col), context),
            _ => context.say(words::NOT_A_CARD),
        }
        Next::Stay
    }

    fn game(&self) -> Option<(Header, Option<&Path>)> {
        Some((self.session.header(), self.session.path()))
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.cursor.scrolled(layout);
    }

    fn load(&mut self, _: &Ports) {
        self.session.read_scores();
    }
}

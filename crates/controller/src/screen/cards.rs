//! Playing memory.

use std::time::Instant;

use model::Position;
use model::memory::{MemoryGame, Pick};
use view::dialogue::memory as dialogue;
use view::screen::{Body, Button, Cards, Facts, Layout, Target, words};

use super::cursor::Cursor;
use super::input::Input;
use super::page::{Context, Next, Page};
use super::typing::{self, Typed, Typing};
use super::{Choice, Host};
use crate::tokens::Token;

pub(super) struct CardsPage {
    game: MemoryGame,
    cursor: Cursor,
    typing: Typing,
    hint: Option<Position>,
    facts: Facts,
}

impl CardsPage {
    pub(super) fn new(mut game: MemoryGame, seed: Option<u64>) -> Self {
        // A resumed game must not show its last miss again.
        game.turn_back();
        let (cursor, facts) =
            (Cursor::new(game.table().size()), Facts { seed, ..Facts::default() });
        Self { game, cursor, typing: Typing::default(), hint: None, facts }
    }

    fn pick(&mut self, at: Position, context: &mut Context) {
        self.cursor.jump(at);
        match self.game.pick(at) {
            Ok(pick) => {
                self.hint = None;
                context.host.save(&self.game);
                if pick == Pick::Match && !self.game.is_game_over() {
                    context.say(dialogue::MATCH);
                }
            }
            Err(_) if self.game.is_game_over() => {}
            Err(refusal) => context.say(words::card_refused(refusal)),
        }
    }

    fn pick_typed(&mut self, line: &str, context: &mut Context) {
        match typing::tokens(line).iter().map(Token::natural).collect::<Vec<_>>()[..] {
            [Some(row), Some(col)] => self.pick(Position::typed(row, col), context),
            _ => context.say(words::NOT_A_CARD),
        }
    }

    fn give_hint(&mut self, context: &mut Context) {
        if let Some(hint) = self.game.hint() {
            context.host.save(&self.game);
            self.hint = Some(hint.card());
            self.cursor.jump(hint.card());
            context.say(dialogue::hint(hint));
        }
    }
}

impl Page for CardsPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Cards(Cards {
            table: self.game.table(),
            viewport: self.cursor.viewport,
            hint: self.hint,
            facts: self.facts,
        })
    }

    fn buttons(&self) -> Vec<Button> {
        use Button::*;
        if self.game.is_game_over() {
            vec![PlayAgain, Menu, Quit]
        } else {
            vec![Hint, NewDeal, Help, Menu, Quit]
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        // The cursor is still on the missed card, so Enter only turns the pair back.
        let dismisses = self.game.table().missed().is_some();
        if input.is_deliberate() {
            self.game.turn_back();
        }
        match self.typing.handle(input, |first| first.is_ascii_digit()) {
            Typed::Taken => {}
            Typed::Line(line) => self.pick_typed(&line, context),
            Typed::No => {
                self.cursor.steer(input);
                match input {
                    Input::Press(Some(Target::Cell(at))) => self.pick(at, context),
                    _ if input.confirms() && !dismisses => self.pick(self.cursor.at(), context),
                    Input::Button(Button::Hint) => self.give_hint(context),
                    Input::Button(Button::NewDeal | Button::PlayAgain) => {
                        return Next::Start(Choice::Next);
                    }
                    Input::Button(Button::Help) | Input::Character('?') => return Next::Help,
                    Input::Button(Button::Menu) => return context.menu(&self.game),
                    _ => {}
                }
            }
        }
        Next::Stay
    }

    fn typed(&self) -> Option<&str> {
        self.typing.text()
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.cursor.scrolled(layout);
    }

    fn load(&mut self, host: &dyn Host) {
        self.facts.best = host.best();
    }
}

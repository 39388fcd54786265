//! Playing memory.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use model::Position;
use model::memory::MemoryGame;
use model::record::Header;
use model::scores::{Summary, Verdict};
use view::messages::{memory as words, records};
use view::screen::{Action, Body, Cards, Facts, Layout, Target};

use crate::screen::command_line::LINE_BREAK;
use crate::screen::cursor::Cursor;
use crate::screen::input::Input;
use crate::screen::keymap::MOVES;
use crate::screen::page::{Context, Next, Page};
use crate::session::Session;
use crate::tokens;

/// How long the computer waits before a turn, while the last two cards show, and before its second card.
const PAUSES: [Duration; 2] = [Duration::from_millis(1600), Duration::from_millis(900)];

#[derive(Debug)]
pub(super) struct MemoryPage {
    session: Session<MemoryGame>,
    cursor: Cursor,
    hint: Option<Position>,
    /// When the computer turns its next card.
    due: Option<Instant>,
}

impl MemoryPage {
    pub(super) fn new(session: Session<MemoryGame>) -> Self {
        Self {
            cursor: Cursor::new(session.header().setup().size()),
            session,
            hint: None,
            due: None,
        }
    }

    /// Tells whether the card could be picked.
    fn pick(&mut self, at: Position, context: &mut Context) -> bool {
        self.cursor.jump(at);
        let result = self.session.pick(at);
        match result {
            Ok(_) => (self.hint, self.due) = (None, None),
            Err(_) if self.session.game().is_game_over() => {}
            Err(refusal) => context.say(words::cannot_pick(refusal)),
        }
        result.is_ok()
    }

    fn let_computer_pick(&mut self, context: &mut Context) {
        if let Some(card) = self.session.game().computer_pick() {
            self.pick(card, context);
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
            Ok(()) => self.start_again(),
            Err(failure) => context.say(failure),
        }
        if self.session.can_bring_back() {
            context.say(records::DROPPED);
        }
    }

    fn start_again(&mut self) {
        (self.hint, self.due, self.cursor) =
            (None, None, Cursor::new(self.session.header().setup().size()));
    }
}

impl Page for MemoryPage {
    fn body(&self, _: Instant) -> Body<'_> {
        let (best, seed) = (self.session.standing().best, self.session.header().seed());
        Body::Cards(Cards {
            table: Box::new(self.session.game().table()),
            viewport: self.cursor.viewport,
            hint: self.hint,
            facts: Facts { best, seed, progress: None },
        })
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let own: &[_] = if self.session.game().is_game_over() {
            &[PlayAgain, Copy]
        } else if self.session.game().is_computers_turn() {
            &[NewDeal]
        } else {
            &[Pick, TypeCard, Hint, NewDeal]
        };
        let undo: &[_] = if self.session.can_bring_back() { &[BringBack] } else { &[] };
        [&MOVES, undo, own, &[Help, Menu, Quit]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if self.session.game().is_computers_turn()
            && input.is_deliberate()
            && !matches!(input, Input::Action(_))
        {
            self.let_computer_pick(context);
            return Next::Stay;
        }
        // The cursor is still on the missed card, so Enter only turns the pair back.
        let shows_miss = self.session.game().table().missed().is_some();
        if input.is_deliberate() {
            self.session.turn_back();
        }
        self.cursor.steer(input);
        match input {
            Input::Press(Some(Target::Cell(at))) => {
                self.pick(at, context);
            }
            Input::Action(Action::Pick) if !shows_miss => {
                self.pick(self.cursor.at(), context);
            }
            Input::Action(Action::BringBack) => {
                self.session.bring_back();
                self.start_again();
                context.say(records::BROUGHT_BACK);
            }
            Input::Action(Action::Hint) => self.give_hint(context),
            Input::Action(Action::NewDeal | Action::PlayAgain) => self.next_deal(context),
            _ => {}
        }
        Next::Stay
    }

    fn enter(&mut self, line: &str, context: &mut Context) -> Next {
        let numbers = line.split(LINE_BREAK).flat_map(tokens::split).map(|token| token.natural());
        match numbers.collect::<Option<Vec<_>>>().as_deref().map(<[_]>::as_chunks) {
            Some((cards @ ([_] | [_, _]), [])) => {
                for &[row, col] in cards {
                    if self.session.game().is_computers_turn()
                        || !self.pick(Position::typed(row, col), context)
                    {
                        break;
                    }
                }
            }
            _ => context.say(words::NOT_A_CARD),
        }
        Next::Stay
    }

    fn game(&self) -> Option<Header> {
        Some(self.session.header().clone())
    }

    fn record(&self) -> Option<PathBuf> {
        self.session.path()
    }

    fn result(&self) -> Option<(Summary, Option<Verdict>)> {
        Some((self.session.summary()?, self.session.standing().verdict))
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.cursor.scrolled(layout);
    }

    fn load(&mut self, _: &Context) {
        self.session.read_scores();
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.session.game().is_computers_turn().then(|| self.due.unwrap_or(now))
    }

    fn tick(&mut self, context: &mut Context) {
        if self.due.is_some_and(|due| due <= context.now) {
            self.let_computer_pick(context);
        }
        if self.session.game().is_computers_turn() {
            let pause = PAUSES[self.session.game().picks().len() % 2];
            self.due.get_or_insert(context.now + pause);
        }
    }
}

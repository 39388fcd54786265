//! A learning game: a game of memory, with a list of its pairs before it and after it.

use std::time::Instant;

use model::memory::MemoryGame;
use records::record::GameId;
use screen::{Action, Body, Layout, Sheet};

use super::memory::MemoryPage;
use crate::full_screen::cursor::step;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, GameResult, Next, Page};
use crate::session::{Recorder, Session};

#[derive(Debug)]
pub(crate) struct LearningPage {
    board: MemoryPage,
    /// What is shown in place of the board.
    sheet: Option<Sheet>,
    /// The game that `sheet` is for.
    game: GameId,
    /// The lines of the list that are scrolled away, and the most that can be.
    scrolled: usize,
    overflow: usize,
}

impl LearningPage {
    pub(crate) fn new(session: Session<MemoryGame>) -> Self {
        let mut page = Self {
            sheet: session.pairs_to_study().map(Sheet::Study),
            game: session.recorder.header().game_id(),
            board: MemoryPage::new(session),
            scrolled: 0,
            overflow: 0,
        };
        page.follow_game();
        page
    }

    /// Brings up the list of a game that has just been dealt, or has just ended.
    fn follow_game(&mut self) {
        let session = &mut self.board.session;
        let game = session.recorder.header().game_id();
        if game != self.game {
            self.game = game;
            self.sheet = session.pairs_to_study().map(Sheet::Study);
            self.scrolled = 0;
        }
        if self.sheet.is_none()
            && let Some(summary) = session.summary()
            && let Some(report) = session.report()
        {
            self.sheet = Some(Sheet::Report(Box::new(summary), report));
            self.scrolled = 0;
        }
    }

    fn handle_on_sheet(&mut self, input: Input, context: &mut Context) -> Next {
        let is_study = matches!(self.sheet, Some(Sheet::Study(_)));
        match input {
            Input::Move(rows, _) | Input::Scroll(rows, _) if self.overflow > 0 => {
                self.scrolled = step(self.scrolled, rows, self.overflow + 1);
            }
            Input::Action(Action::PlayAgain | Action::BringBack) => {
                return self.board.handle(input, context);
            }
            Input::Action(Action::Menu) => {}
            _ if is_study && input.is_deliberate() => self.sheet = None,
            _ => {}
        }
        Next::Stay
    }
}

impl Page for LearningPage {
    fn body(&self, now: Instant) -> Body<'_> {
        match &self.sheet {
            Some(sheet) => Body::Pairs { sheet, scrolled: self.scrolled },
            None => self.board.body(now),
        }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let Some(sheet) = &self.sheet else { return self.board.actions() };
        let mut actions = vec![Up, Down, PageUp, PageDown];
        match sheet {
            Sheet::Study(_) if self.board.session.can_bring_back() => {
                actions.extend([Begin, BringBack]);
            }
            Sheet::Study(_) => actions.push(Begin),
            Sheet::Report(..) => actions.push(PlayAgain),
        }
        actions.extend([ListInGame, Menu, Quit]);
        actions
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let next = match self.sheet {
            Some(_) => self.handle_on_sheet(input, context),
            None => self.board.handle(input, context),
        };
        self.follow_game();
        next
    }

    fn enter(&mut self, line: &str, context: &mut Context) -> Next {
        let next = self.board.enter(line, context);
        self.follow_game();
        next
    }

    fn recorder(&self) -> Option<&Recorder> {
        self.board.recorder()
    }

    fn result(&self) -> Option<&GameResult> {
        self.board.result()
    }

    fn set_in_view(&mut self, is_in_view: bool) {
        self.board.set_in_view(is_in_view);
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.overflow = layout.list_overflow();
        self.scrolled = self.scrolled.min(self.overflow);
        self.board.scrolled(layout);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.deadline(now)
    }

    fn tick(&mut self, context: &mut Context) {
        self.board.tick(context);
    }
}

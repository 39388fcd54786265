//! A learning game: a game of memory, after its questions and a list of its pairs, and before its report.

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::KeyCode;
use model::memory::MemoryGame;
use records::learning::{Mark, Question, Reply};
use records::record::GameId;
use screen::messages::learning;
use screen::{Action, Asking, Body, Layout, Sheet, Target};

use super::memory::MemoryPage;
use crate::full_screen::cursor::{step, wrap};
use crate::full_screen::input::{Click, Input};
use crate::full_screen::page::{Context, GameResult, Next, Page};
use crate::session::{Recorder, Session, reply_to};

#[derive(Debug)]
pub(crate) struct LearningPage {
    board: MemoryPage,
    /// Those that are left. They come before anything else.
    questions: VecDeque<Question>,
    selected: Option<usize>,
    /// Set while the right answer to the first question is being shown.
    mark: Option<Mark>,
    /// What is shown in place of the board.
    sheet: Option<Sheet>,
    /// The game that `sheet` is for.
    game: Option<GameId>,
    /// The lines of the list that are scrolled away, and the most that can be.
    scrolled: usize,
    overflow: usize,
}

impl LearningPage {
    pub(crate) fn new(session: Session<MemoryGame>) -> Self {
        let mut page = Self {
            questions: VecDeque::new(),
            selected: None,
            mark: None,
            sheet: None,
            game: None,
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
        if Some(game) != self.game {
            self.game = Some(game);
            self.questions = session.questions().into();
            self.mark = None;
            self.sheet = if self.questions.is_empty() {
                session.pairs_to_study().map(Sheet::Study)
            } else {
                None
            };
            self.scrolled = 0;
        }
        if self.sheet.is_none()
            && let Some(report) = session.report()
        {
            self.sheet = Some(Sheet::Report(Box::new(report)));
            self.scrolled = 0;
        }
    }

    fn answer(&mut self, reply: Reply, context: &mut Context) {
        let Some(question) = self.questions.front() else { return };
        let mark = self.board.session.answer(question, reply);
        if mark == Mark::Right {
            context.say(learning::WAS_RIGHT);
            self.next_question();
        } else {
            self.mark = Some(mark);
        }
    }

    fn next_question(&mut self) {
        self.questions.pop_front();
        self.selected = None;
        self.mark = None;
        if self.questions.is_empty() {
            self.sheet = self.board.session.pairs_to_study().map(Sheet::Study);
        }
    }

    /// `choices` is the number that the question has.
    fn handle_on_question(&mut self, input: Input, choices: usize, context: &mut Context) {
        let reply = |row| if row < choices { Reply::Choice(row) } else { Reply::DoNotKnow };
        match input {
            Input::Action(Action::Menu) => {}
            _ if self.mark.is_some() && input.is_deliberate() => self.next_question(),
            Input::Move(by, _) | Input::Scroll(by, _) => {
                let from = self.selected.unwrap_or(if by > 0 { choices } else { 0 });
                self.selected = Some(wrap(from, by.signum(), choices + 1));
            }
            Input::Point(Target::Item(row)) => self.selected = Some(row),
            Input::Press(Some(target @ Target::Item(row))) => {
                // The second half of a double click would answer the next question.
                context.single_click = Some(Click { target, time: context.now });
                self.answer(reply(row), context);
            }
            Input::Action(Action::Choose) if let Some(row) = self.selected => {
                self.answer(reply(row), context)
            }
            Input::Action(Action::PutAside) => self.answer(Reply::PutAside, context),
            _ => {}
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
        if let Some(question) = self.questions.front() {
            return Body::Question(Asking { question, selected: self.selected, mark: self.mark });
        }
        match &self.sheet {
            Some(sheet) => Body::Pairs { sheet, scrolled: self.scrolled },
            None => self.board.body(now),
        }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        if self.mark.is_some() {
            return vec![ListInGame, Menu, Quit];
        }
        if !self.questions.is_empty() {
            return vec![PutAside, Up, Down, Choose, ListInGame, Menu, Quit];
        }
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
        if let Some(question) = self.questions.front() {
            self.handle_on_question(input, question.choices.len(), context);
            return Next::Stay;
        }
        let next = match self.sheet {
            Some(_) => self.handle_on_sheet(input, context),
            None => self.board.handle(input, context),
        };
        self.follow_game();
        next
    }

    fn type_key(&mut self, code: KeyCode, context: &mut Context) -> bool {
        let Some(question) = self.questions.front().filter(|_| self.mark.is_none()) else {
            return false;
        };
        let digit = code.as_char().filter(char::is_ascii_digit);
        let Some(reply) = digit.and_then(|digit| reply_to(question, &digit.to_string())) else {
            return false;
        };
        self.answer(reply, context);
        true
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

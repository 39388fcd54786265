//! Playing SameGame.

mod offers;
mod retry;

use std::path::PathBuf;
use std::time::Instant;

use model::navigation::{Direction, next_block};
use model::{History, Move, Refusal, Review};
use records::record::{AnyRecord, Header};
use screen::messages::{retry as retry_words, saved};
use screen::{Action, Body, Facts, Layout, Pieces};
use view::messages::samegame as words;

use crate::command;
use crate::command::Command;
use crate::screen::advice::Advice;
use crate::screen::board::{BoardState, Swap};
use crate::screen::command_line::LINE_BREAK;
use crate::screen::ending::GameResult;
use crate::screen::input::Input;
use crate::screen::page::{Context, Next, Opening, Page, Request};
use crate::session::{GameTime, Retry, Session, Step};

#[derive(Debug)]
pub(super) struct SameGamePage {
    session: Session<History>,
    board: BoardState,
    advice: Advice,
    /// The mistakes of an earlier game that are being tried again in this one.
    retry: Option<Retry>,
    result: Option<GameResult>,
    /// Whether the player has yet to move the cursor or a piece.
    is_untouched: bool,
}

impl SameGamePage {
    pub(super) fn new(session: Session<History>) -> Self {
        let advice = Advice::new(&session, None);
        Self::with(session, advice, None)
    }

    /// For a finished game, whose review is to be opened at the start.
    pub(super) fn reviewed(session: Session<History>, review: Review) -> Self {
        Self::with(session, Advice::with_review(review), None)
    }

    /// For a game that stands just before the first mistake of `retry`.
    pub(super) fn retrying(session: Session<History>, retry: Retry) -> Self {
        let advice = Advice::new(&session, Some(&retry));
        Self::with(session, advice, Some(retry))
    }

    fn with(session: Session<History>, advice: Advice, retry: Option<Retry>) -> Self {
        let board = BoardState::new(session.position());
        let is_untouched = !session.header().progress.has_moves;
        let mut page = Self { session, board, advice, retry, result: None, is_untouched };
        page.update_result();
        page
    }

    fn update_result(&mut self) {
        let summary = self.session.summary(self.advice.review());
        let verdict = self.session.standing().verdict;
        let reviewing = self.advice.reviewing();
        self.result = summary.map(|summary| GameResult { summary, verdict, reviewing });
    }

    fn is_over(&self) -> bool {
        self.session.position().is_game_over()
    }

    fn take_step(&mut self, step: Step, context: &mut Context) -> Result<(), Refusal> {
        if step == Step::Undo && self.session.can_bring_back() {
            self.session.bring_back();
            self.start_again(context);
            context.say(saved::BROUGHT_BACK);
            return Ok(());
        }
        let before = self.session.position().board();
        let outcome = self.session.step(step)?;
        self.after_change(context);
        if let Some(outcome) = outcome {
            self.board.show_move(before, outcome, context);
        }
        Ok(())
    }

    fn after_change(&mut self, context: &mut Context) {
        context.message = None;
        self.is_untouched = false;
        self.board.reset();
        self.board.update_preview(self.session.position());
        self.renew_advice();
        if self.advice.is_judging() {
            context.say(retry_words::JUDGING);
        }
    }

    /// Drops what the coach said of the last position, and asks for a review if this one is the end.
    fn renew_advice(&mut self) {
        self.advice = Advice::new(&self.session, self.retry.as_ref());
        self.advice.ask_for_review(&self.session);
        self.update_result();
    }

    /// Takes the step that `input` completes, if it completes one.
    fn follow_input(&mut self, input: Input, context: &mut Context) -> Result<(), Refusal> {
        match self.step_for(input, context.clicked)? {
            Some(step) => self.take_step(step, context),
            None => Ok(()),
        }
    }

    /// Returns the step that `input` completes.
    fn step_for(&mut self, input: Input, clicked: bool) -> Result<Option<Step>, Refusal> {
        let game = self.session.position();
        let action = match input {
            Input::Action(Action::Undo) => return Ok(Some(Step::Undo)),
            Input::Action(Action::Redo) => return Ok(Some(Step::Redo)),
            Input::Action(Action::Remove) => self.board.choose(game),
            // A click on the button says nothing of where the swap starts.
            Input::Action(Action::Swap) if clicked => {
                self.board.start_swap(game, Swap::Starting)?;
                None
            }
            Input::Action(Action::Swap) => self.board.swap_here(game)?,
            _ => self.board.use_mouse(game, input)?,
        };
        Ok(action.map(Step::Play))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Cancel => self.board.swap = Swap::No,
            Action::NextBlock => self.go_to_block(Direction::Forward, context),
            Action::PreviousBlock => self.go_to_block(Direction::Backward, context),
            Action::Hint | Action::Nudge if !self.is_over() => {
                let named =
                    self.advice.ask_for_clue(&mut self.session, self.retry.as_ref(), context);
                self.point_at(named);
            }
            Action::Restart | Action::SameDeal => {
                self.session.restart();
                self.start_again(context);
            }
            Action::NewDeal => match self.session.next_deal() {
                Ok(()) => self.start_again(context),
                Err(failure) => context.say(failure),
            },
            Action::NextPuzzle | Action::SkipPuzzle if let Some(puzzle) = self.session.puzzle() => {
                return Next::Open(Opening::puzzle_after(puzzle, &context.ports));
            }
            Action::Puzzles => return Next::Open(Opening::Puzzles),
            Action::OpenReview => return self.open_review(),
            Action::Watch => return self.watch(),
            Action::Retry => self.start_retry(None, context),
            Action::NextRetry => self.next_retry(context),
            _ => {}
        }
        Next::Stay
    }

    fn go_to_block(&mut self, direction: Direction, context: &mut Context) {
        match next_block(self.session.position(), self.board.cursor.at(), direction) {
            Some(at) => self.board.cursor.jump(at),
            None => context.say(words::NO_BLOCK),
        }
    }

    fn start_again(&mut self, context: &mut Context) {
        self.board = BoardState::new(self.session.position());
        self.session.work_ahead();
        self.retry = None;
        self.renew_advice();
        if self.session.can_bring_back() {
            context.say(saved::DROPPED);
        }
    }

    fn open_review(&self) -> Next {
        let Some(review) = self.advice.review() else { return Next::Stay };

        let game = self.session.game().clone();
        Next::Open(Opening::Review(Box::new(game), Box::new(review.clone())))
    }

    fn watch(&self) -> Next {
        let Some(review) = self.advice.review() else { return Next::Stay };
        Next::Open(Opening::replay(AnyRecord::SameGame(self.session.watch(review))))
    }

    /// Aims at the move that a clue has named, if it has named one.
    fn point_at(&mut self, action: Option<Move>) {
        if action.is_some() {
            self.is_untouched = false;
            self.board.aim_at(self.session.position(), action);
        }
    }

    fn run_commands(
        &mut self,
        commands: Vec<Command>,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        for command in commands {
            if let Command::Step(Step::Play(Move::Match(at) | Move::Swap(_, at))) = command {
                self.board.cursor.jump(at);
            }
            match command {
                Command::Quit => return Ok(Next::Quit),
                Command::Help => return Ok(Next::Help),
                Command::Hint => return Ok(self.act(Action::Hint, context)),
                Command::Step(step) => self.take_step(step, context)?,
            }
        }
        Ok(Next::Stay)
    }
}

impl Page for SameGamePage {
    fn body(&self, now: Instant) -> Body<'_> {
        let best = self.session.standing().best;
        let seed = self.session.header().seed();
        let facts = Facts { best, seed, puzzle: self.session.puzzle(), progress: None };
        Body::Pieces(Pieces {
            is_untouched: self.is_untouched,
            hint: self.advice.hint(),
            nudge: self.advice.nudge(),
            retry: self
                .retry
                .as_ref()
                .map(|retry| self.advice.retrying(retry, self.session.game())),
            review: self.advice.review(),
            ..self.board.scene(self.session.position(), now, facts)
        })
    }

    fn actions(&self) -> Vec<Action> {
        self.offered_actions()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if input.is_deliberate() {
            self.board.skip_animation();
        }
        let cursor_before = self.board.cursor.at();
        let swap_before = self.board.swap;
        let has_moved = self.board.cursor.steer(input);
        // What the coach has said stays while the pointer wanders.
        if has_moved && !self.advice.has_spoken() {
            context.message = None;
        }
        if let Err(refusal) = self.follow_input(input, context) {
            context.say(refusal);
        }
        let next = match input {
            Input::Action(action) => self.act(action, context),
            _ => Next::Stay,
        };
        if self.board.cursor.at() != cursor_before || self.board.swap != swap_before {
            self.is_untouched = false;
            self.board.update_preview(self.session.position());
        }
        next
    }

    fn enter(&mut self, line: &str, context: &mut Context) -> Next {
        let line = line.trim_start_matches(':').trim();
        if matches!(&*line.to_ascii_lowercase(), "s" | "swap") {
            return self.handle(Input::Action(Action::Swap), context);
        }
        let Some(commands) = command::parse_lines(line.split(LINE_BREAK)) else {
            context.say(words::not_a_command(line));
            return Next::Stay;
        };
        match self.run_commands(commands, context) {
            Ok(next) => next,
            Err(refusal) => {
                self.board.update_preview(self.session.position());
                context.say(refusal);
                Next::Stay
            }
        }
    }

    fn serve(&mut self, request: Request, context: &mut Context) -> Next {
        match request {
            Request::Watch => self.watch(),
            Request::Retry { first } => {
                self.start_retry(Some(first), context);
                Next::Back
            }
        }
    }

    fn start(&mut self, context: &mut Context) -> Next {
        self.introduce_mistake(context);
        self.open_review()
    }

    fn game(&self) -> Option<&Header> {
        (!self.session.is_practice()).then(|| self.session.header())
    }

    fn record(&self) -> Option<PathBuf> {
        self.session.path()
    }

    fn time(&self) -> Option<GameTime> {
        self.session.time()
    }

    fn set_in_view(&mut self, is_in_view: bool) {
        self.session.set_in_view(is_in_view);
    }

    fn result(&self) -> Option<&GameResult> {
        self.result.as_ref()
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.board.cursor.scrolled(layout);
    }

    fn load(&mut self, _: &Context) {
        self.session.read_scores();
        self.session.work_ahead();
        self.advice.ask_for_review(&self.session);
        self.update_result();
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.next_frame(now)
    }

    fn tick(&mut self, context: &mut Context) {
        self.board.tick(context.now);
        self.advice.check_clearing(&mut self.session, context);
        let named = self.advice.check_hint(&mut self.session, context);
        self.point_at(named);
        if let Some(retry) = &self.retry {
            self.advice.check_attempt(retry, context);
        }
        if self.advice.check_review(context) {
            if let Some(review) = self.advice.review() {
                self.session.keep_par(review);
            }
            self.update_result();
        }
    }
}

//! Playing SameGame.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use model::navigation::{Direction, next_block};
use model::record::{AnyRecord, Header};
use model::{History, Move, Plan, Refusal, Review};
use view::messages::{coach, records, samegame as words};
use view::screen::{Action, Body, Facts, Layout, Pieces};

use crate::command::{self, Command};
use crate::ports::{Answer, Pending};
use crate::screen::board::{BoardState, Swap};
use crate::screen::command_line::LINE_BREAK;
use crate::screen::ending::GameResult;
use crate::screen::input::Input;
use crate::screen::keymap::MOVES;
use crate::screen::page::{Context, Next, Opening, Page};
use crate::session::{Session, Step};

#[derive(Debug)]
pub(super) struct SameGamePage {
    session: Session<History>,
    board: BoardState,
    advice: Advice,
    result: Option<GameResult>,
    /// Whether the player has yet to move the cursor or a piece.
    is_untouched: bool,
}

/// What the coach has said about the present position, or is working on.
#[derive(Debug, Default)]
struct Advice {
    hint: Option<Move>,
    pending_hint: Option<Pending<Plan>>,
    review: ReviewState,
    /// Whether it has just said that the board can no longer be cleared.
    has_alerted: bool,
}

#[derive(Debug, Default)]
enum ReviewState {
    #[default]
    NotAsked,
    Asked(Pending<Review>),
    Done(Box<Review>),
    Failed,
}

impl Advice {
    fn review(&self) -> Option<&Review> {
        match &self.review {
            ReviewState::Done(review) => Some(review),
            _ => None,
        }
    }
}

impl SameGamePage {
    pub(super) fn new(session: Session<History>) -> Self {
        let board = BoardState::new(session.position());
        let is_untouched = !session.header().progress.has_moves;
        let mut page =
            Self { session, board, advice: Advice::default(), result: None, is_untouched };
        page.update_result();
        page
    }

    fn update_result(&mut self) {
        let summary = self.session.summary(self.advice.review());
        let verdict = self.session.standing().verdict;
        let awaits_par =
            matches!(self.advice.review, ReviewState::NotAsked | ReviewState::Asked(_));
        self.result = summary.map(|summary| GameResult { summary, verdict, awaits_par });
    }

    fn is_over(&self) -> bool {
        self.session.position().is_game_over()
    }

    fn take_step(&mut self, step: Step, context: &mut Context) -> Result<(), Refusal> {
        if step == Step::Undo && self.session.can_bring_back() {
            self.session.bring_back();
            self.start_again(context);
            context.say(records::BROUGHT_BACK);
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
    }

    /// Drops what the coach said of the last position, and asks for a review if this one is the end.
    fn renew_advice(&mut self) {
        self.advice = Advice::default();
        self.ask_for_review();
        self.update_result();
    }

    fn ask_for_review(&mut self) {
        if self.is_over() && matches!(self.advice.review, ReviewState::NotAsked) {
            self.advice.review = ReviewState::Asked(self.session.ask_for_review());
        }
    }

    fn check_hint(&mut self, context: &mut Context) {
        let Some(pending) = &self.advice.pending_hint else { return };
        let plan = match pending.check() {
            Answer::Waiting => return,
            Answer::Ready(plan) => Some(plan),
            Answer::Failed => None,
        };
        self.advice.pending_hint = None;
        if let Some(plan) = plan
            && let Some(action) = self.session.take_hint(&plan)
        {
            self.show_hint(action);
            context.say(coach::hint(action, plan.score()));
        } else {
            context.say(coach::HINT_FAILED);
        }
    }

    fn check_review(&mut self, context: &mut Context) {
        let ReviewState::Asked(pending) = &self.advice.review else { return };
        self.advice.review = match pending.check() {
            Answer::Waiting => return,
            Answer::Ready(review) => ReviewState::Done(Box::new(review)),
            Answer::Failed => {
                context.say(coach::REVIEW_FAILED);
                ReviewState::Failed
            }
        };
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
            Action::Hint if !self.is_over() => {
                self.advice.pending_hint.get_or_insert_with(|| self.session.ask_for_hint());
                context.say(coach::THINKING);
            }
            Action::Restart | Action::SameDeal => {
                self.session.restart();
                self.start_again(context);
            }
            Action::NewDeal => match self.session.next_deal() {
                Ok(()) => self.start_again(context),
                Err(failure) => context.say(failure),
            },
            Action::Watch if let Some(review) = self.advice.review() => {
                let par = AnyRecord::SameGame(self.session.watch(review));
                return Next::Open(Opening::replay(par));
            }
            Action::Retry => self.retry(context),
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
        self.renew_advice();
        if self.session.can_bring_back() {
            context.say(records::DROPPED);
        }
    }

    fn retry(&mut self, context: &mut Context) {
        if let Some(mistake) = self.advice.review().and_then(|review| review.costliest) {
            self.session.retry(mistake);
            self.after_change(context);
            self.show_hint(mistake.better);
            context.say(coach::retrying(mistake));
        }
    }

    fn show_hint(&mut self, action: Move) {
        self.advice.hint = Some(action);
        self.is_untouched = false;
        self.board.aim_at(self.session.position(), Some(action));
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
        let facts = Facts { best, seed, progress: None };
        Body::Pieces(Pieces {
            is_untouched: self.is_untouched,
            hint: self.advice.hint,
            review: self.advice.review(),
            ..self.board.scene(self.session.position(), now, facts)
        })
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = MOVES.to_vec();
        if self.is_over() {
            actions.extend([TypeCommand, Undo, SameDeal, NewDeal]);
            if let Some(review) = self.advice.review() {
                actions.push(Watch);
                if review.costliest.is_some() {
                    actions.push(Retry);
                }
            }
            actions.push(Copy);
        } else {
            actions.extend([NextBlock, PreviousBlock, Remove, TypeMatch, TypeSwap, TypeCommand]);
            if self.session.position().swaps_left().is_some() {
                actions.push(Swap);
            }
            actions.extend([Undo, Redo, Hint, Restart, NewDeal]);
        }
        let escape = if self.board.swap == self::Swap::No { Menu } else { Cancel };
        actions.extend([Theme, Help, escape, Quit]);
        actions
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if input.is_deliberate() {
            self.board.skip_animation();
        }
        let cursor_before = self.board.cursor.at();
        let swap_before = self.board.swap;
        let has_moved = self.board.cursor.steer(input);
        // What the coach has said stays while the pointer wanders.
        if has_moved && self.advice.hint.is_none() && !self.advice.has_alerted {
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

    fn game(&self) -> Option<&Header> {
        Some(self.session.header())
    }

    fn record(&self) -> Option<PathBuf> {
        self.session.path()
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
        self.ask_for_review();
        self.update_result();
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.next_frame(now)
    }

    fn tick(&mut self, context: &mut Context) {
        self.board.tick(context.now);
        self.check_hint(context);
        self.check_review(context);
        if self.session.take_clearing_alert(Duration::ZERO) {
            self.advice.has_alerted = true;
            context.say(coach::CLEARING_LOST);
        }
    }
}

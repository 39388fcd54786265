//! Playing SameGame.

use std::path::PathBuf;
use std::time::Instant;

use model::record::{AnyRecord, Header};
use model::scores::{Summary, Verdict};
use model::{History, Move, Plan, Refusal, Review};
use view::messages::{coach, records, samegame as words};
use view::screen::{Action, Body, Facts, Layout, Pieces};

use crate::command::{self, Command};
use crate::ports::{Answer, Pending};
use crate::screen::board::{BoardState, Swap};
use crate::screen::command_line::LINE_BREAK;
use crate::screen::input::Input;
use crate::screen::keymap::MOVES;
use crate::screen::page::{Context, Next, Opening, Page};
use crate::session::{Session, Step};

#[derive(Debug)]
pub(super) struct SameGamePage {
    session: Session<History>,
    board: BoardState,
    advice: Advice,
    /// Whether the player has yet to move the cursor or a piece.
    is_untouched: bool,
}

/// What the coach has said about the present position, or is working on.
#[derive(Debug, Default)]
struct Advice {
    hint: Option<Move>,
    review: Option<Review>,
    pending_hint: Option<Pending<Plan>>,
    pending_review: Option<Pending<Review>>,
}

impl SameGamePage {
    pub(super) fn new(session: Session<History>) -> Self {
        let (board, is_untouched) =
            (BoardState::new(session.game().game()), !session.header().progress.has_moves);
        Self { board, session, advice: Advice::default(), is_untouched }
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
        (context.message, self.is_untouched) = (None, false);
        self.advice = Advice::default();
        self.ask_for_review();
        self.board.reset();
        self.board.update_preview(self.session.position());
    }

    fn ask_for_review(&mut self) {
        self.advice.pending_review = self.is_over().then(|| self.session.ask_for_review());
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
                self.board.start_swap(game, Swap::Starting).map(|()| None)?
            }
            Input::Action(Action::Swap) => self.board.swap_here(game)?,
            _ => self.board.use_mouse(game, input)?,
        };
        Ok(action.map(Step::Play))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Cancel => self.board.swap = Swap::No,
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
            Action::Watch if let Some(review) = &self.advice.review => {
                let par = AnyRecord::SameGame(self.session.watch(review));
                return Next::Open(Opening::replay(par));
            }
            Action::Retry => self.retry(context),
            _ => {}
        }
        Next::Stay
    }

    fn start_again(&mut self, context: &mut Context) {
        (self.board, self.advice) = (BoardState::new(self.session.position()), Advice::default());
        self.ask_for_review();
        if self.session.can_bring_back() {
            context.say(records::DROPPED);
        }
    }

    fn retry(&mut self, context: &mut Context) {
        if let Some(mistake) = self.advice.review.as_ref().and_then(|review| review.costliest) {
            self.session.retry(mistake);
            self.after_change(context);
            self.show_hint(mistake.better);
            context.say(coach::retrying(mistake));
        }
    }

    fn show_hint(&mut self, action: Move) {
        (self.advice.hint, self.is_untouched) = (Some(action), false);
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
        let (best, seed) = (self.session.standing().best, self.session.header().seed());
        let facts = Facts { best, seed, progress: None };
        Body::Pieces(Pieces {
            is_untouched: self.is_untouched,
            hint: self.advice.hint,
            review: self.advice.review.as_ref(),
            ..self.board.scene(self.session.position(), now, facts)
        })
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = MOVES.to_vec();
        if self.is_over() {
            let review = self.advice.review.as_ref();
            actions.extend([TypeCommand, Undo, SameDeal, NewDeal]);
            actions.extend(review.map(|_| Watch));
            actions.extend(review.and_then(|review| review.costliest).map(|_| Retry));
            actions.push(Copy);
        } else {
            actions.extend([Remove, TypeMatch, TypeSwap, TypeCommand]);
            actions.extend(self.session.position().swaps_left().map(|_| Swap));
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
        let before = (self.board.cursor.at(), self.board.swap);
        if self.board.cursor.steer(input) && self.advice.hint.is_none() {
            context.message = None;
        }
        let step = self.step_for(input, context.clicked);
        if let Err(refusal) =
            step.and_then(|step| step.map_or(Ok(()), |step| self.take_step(step, context)))
        {
            context.say(refusal);
        }
        let next =
            if let Input::Action(action) = input { self.act(action, context) } else { Next::Stay };
        if before != (self.board.cursor.at(), self.board.swap) {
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
        self.run_commands(commands, context).unwrap_or_else(|refusal| {
            self.board.update_preview(self.session.position());
            context.say(refusal);
            Next::Stay
        })
    }

    fn game(&self) -> Option<Header> {
        Some(self.session.header().clone())
    }

    fn record(&self) -> Option<PathBuf> {
        self.session.path()
    }

    fn result(&self) -> Option<(Summary, Option<Verdict>)> {
        Some((self.session.summary(self.advice.review.as_ref())?, self.session.standing().verdict))
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.board.cursor.scrolled(layout);
    }

    fn load(&mut self, _: &Context) {
        self.session.read_scores();
        self.ask_for_review();
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.next_frame(now)
    }

    fn tick(&mut self, context: &mut Context) {
        self.board.tick(context.now);
        if let Some(Answer::Ready(plan)) = self.advice.pending_hint.as_ref().map(Pending::check)
            && let Some(action) = self.session.take_hint(&plan)
        {
            self.advice.pending_hint = None;
            self.show_hint(action);
            context.say(coach::hint(action, plan.score()));
        }
        if let Some(Answer::Ready(review)) = self.advice.pending_review.as_ref().map(Pending::check)
        {
            self.advice.review = Some(review);
        }
    }
}

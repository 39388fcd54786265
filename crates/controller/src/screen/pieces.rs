//! Playing SameGame.

use std::time::Instant;

use model::record::AnyGame;
use model::{History, Move, Plan, Position, Refusal, Review};
use view::screen::{Body, Button, Facts, Layout, Pieces, Target, words};

use super::board::{Board, Swap};
use super::input::Input;
use super::page::{Context, Next, Page};
use super::typing::{self, Typed, Typing};
use super::{Choice, Host, Opening, Pending};
use crate::command::Command;

pub(super) struct PiecesPage {
    board: Board,
    typing: Typing,
    /// Where the mouse button went down, until it comes up.
    pressed: Option<Position>,
    facts: Facts,
    advice: Advice,
}

/// What the coach has said of the present position, or is working on.
#[derive(Default)]
struct Advice {
    hint: Option<Move>,
    review: Option<Review>,
    pending_hint: Option<Pending<Plan>>,
    pending_review: Option<Pending<Review>>,
}

impl PiecesPage {
    pub(super) fn new(history: History, seed: Option<u64>) -> Self {
        let facts = Facts { seed, ..Facts::default() };
        Self {
            board: Board::new(history),
            typing: Typing::default(),
            pressed: None,
            facts,
            advice: Advice::default(),
        }
    }

    fn is_over(&self) -> bool {
        self.board.history.game().is_game_over()
    }

    fn has_been_played_out(&self) -> bool {
        self.is_over() && !self.board.history.moves().is_empty()
    }

    fn point(&mut self, input: Input, context: &mut Context) {
        let at = self.board.cursor.at();
        match (input, self.board.swap) {
            _ if input.confirms() => self.choose(context),
            (Input::Press(Some(Target::Cell(_))), _) => self.pressed = Some(at),
            (Input::Point(Target::Cell(_)), _) => self.drag(context),
            (Input::Release(Some(Target::Cell(_))), _) if self.pressed.is_some() => {
                self.drag(context);
                let is_drop = self.pressed.take().is_some_and(|from| from != at);
                // A drag that could not become a swap must not remove the block where it ends.
                if !is_drop || self.board.swap != Swap::No {
                    self.choose(context);
                }
                if is_drop {
                    self.board.swap = Swap::No;
                }
            }
            (Input::Release(_), _) if self.pressed.take().is_some() => self.board.swap = Swap::No,
            (Input::RightPress(Some(Target::Cell(_))), Swap::From(_)) => self.choose(context),
            (Input::RightPress(Some(Target::Cell(_))), _) => {
                self.start_swap(Swap::From(at), context)
            }
            (Input::Press(_) | Input::RightPress(_), _) => self.board.swap = Swap::No,
            _ => {}
        }
    }

    fn drag(&mut self, context: &mut Context) {
        if let Some(from) = self.pressed.filter(|&from| from != self.board.cursor.at()) {
            self.start_swap(Swap::From(from), context);
        }
    }

    /// Acts on the cell under the cursor.
    fn choose(&mut self, context: &mut Context) {
        let at = self.board.cursor.at();
        self.board.cursor.jump(at);
        match self.board.swap {
            _ if self.is_over() => {}
            Swap::No => _ = self.play(Command::Play(Move::Match(at)), context),
            Swap::Starting => self.board.swap = Swap::From(at),
            Swap::From(from) if from == at => self.board.swap = Swap::No,
            Swap::From(from) => _ = self.play(Command::Play(Move::Swap(from, at)), context),
        }
    }

    fn start_swap(&mut self, swap: Swap, context: &mut Context) {
        let at = self.board.cursor.at();
        // Swapping a cell with itself is refused last, so any other refusal rules out all swaps.
        match self.board.history.game().check(Move::Swap(at, at)) {
            Ok(()) | Err(Refusal::SameCell) => self.board.swap = swap,
            Err(refusal) => context.say(refusal),
        }
    }

    /// Tells whether the move, the undo or the redo went through.
    fn play(&mut self, command: Command, context: &mut Context) -> bool {
        let played = self.board.obey(command, context);
        match played {
            Ok(()) => self.changed(context),
            Err(refusal) => context.say(refusal),
        }
        played.is_ok()
    }

    fn changed(&mut self, context: &mut Context) {
        context.host.save(&self.board.history);
        *context.message = None;
        self.advice = Advice::default();
        self.ask_for_review(context.host);
        self.board.aim();
    }

    fn ask_for_review(&mut self, host: &dyn Host) {
        self.advice.pending_review =
            self.has_been_played_out().then(|| host.review(&self.board.history));
    }

    fn run_line(&mut self, line: &str, context: &mut Context) -> Next {
        let Some(commands) = typing::commands(line.trim_start_matches(':')) else {
            match line.trim() {
                "s" | "swap" => self.start_swap(Swap::From(self.board.cursor.at()), context),
                _ => context.say(words::not_a_command(line)),
            }
            return Next::Stay;
        };
        for command in commands {
            if let Command::Play(Move::Match(at) | Move::Swap(_, at)) = command {
                self.board.cursor.jump(at);
            }
            match command {
                Command::Quit => return Next::Quit,
                Command::Help => return Next::Help,
                Command::Hint => return self.press(Button::Hint, context),
                _ if self.play(command, context) => {}
                _ => break,
            }
        }
        Next::Stay
    }

    fn press(&mut self, button: Button, context: &mut Context) -> Next {
        match button {
            Button::Swap if self.board.swap != Swap::No => self.choose(context),
            Button::Swap => self.start_swap(Swap::From(self.board.cursor.at()), context),
            Button::Cancel => self.board.swap = Swap::No,
            Button::Undo => _ = self.play(Command::Undo, context),
            Button::Redo => _ = self.play(Command::Redo, context),
            Button::Hint if !self.is_over() => {
                self.advice
                    .pending_hint
                    .get_or_insert_with(|| context.host.hint(&self.board.history));
                context.say(words::THINKING);
            }
            Button::Restart | Button::SameDeal => {
                return Next::Restart(AnyGame::SameGame(self.board.history.restarted()));
            }
            Button::NewDeal => return Next::Start(Choice::Next),
            Button::Watch => return self.watch(),
            Button::Retry => self.retry(context),
            Button::Help => return Next::Help,
            Button::Menu => return context.menu(&self.board.history),
            _ => {}
        }
        Next::Stay
    }

    fn watch(&mut self) -> Next {
        let Some(review) = &self.advice.review else { return Next::Stay };
        // Whoever has seen the solver's line has had a hint for any later try at this deal.
        self.board.history.mark_hinted();
        let par = self.board.history.restarted().following(review.par.moves());
        Next::Open(Opening::Replay(AnyGame::SameGame(par), self.facts.seed))
    }

    fn retry(&mut self, context: &mut Context) {
        let Some(mistake) = self.advice.review.as_ref().and_then(|review| review.costliest) else {
            return;
        };
        self.board.history.rewind(mistake.index);
        self.board.settle();
        self.changed(context);
        self.show_hint(mistake.better, words::retrying(mistake), context);
    }

    fn show_hint(&mut self, action: Move, message: String, context: &mut Context) {
        self.board.history.mark_hinted();
        context.host.save(&self.board.history);
        self.advice.hint = Some(action);
        self.board.aim_at(Some(action));
        context.say(message);
    }
}

impl Page for PiecesPage {
    fn body(&self, now: Instant) -> Body<'_> {
        Body::Pieces(Pieces {
            hint: self.advice.hint,
            review: self.advice.review.as_ref(),
            ..self.board.scene(now, self.facts)
        })
    }

    fn buttons(&self) -> Vec<Button> {
        use Button::*;
        if self.is_over() {
            let review = self.advice.review.as_ref();
            let coaching =
                [review.map(|_| Watch), review.and_then(|review| review.costliest).map(|_| Retry)];
            return [Undo, SameDeal, NewDeal]
                .into_iter()
                .chain(coaching.into_iter().flatten())
                .chain([Menu, Quit])
                .collect();
        }
        let swap = self.board.history.game().swaps_left().map(|_| Swap);
        let escape = if self.board.swap == super::board::Swap::No { Menu } else { Cancel };
        swap.into_iter().chain([Undo, Redo, Hint, Restart, NewDeal, Help, escape, Quit]).collect()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if input.is_deliberate() {
            self.board.skip_animation();
        }
        let before = (self.board.cursor.at(), self.board.swap);
        let next = match self.typing.handle(input, |first| "msMS:".contains(first)) {
            Typed::Taken => Next::Stay,
            Typed::Line(line) => self.run_line(&line, context),
            Typed::No => {
                if self.board.cursor.steer(input) && self.advice.hint.is_none() {
                    *context.message = None;
                }
                self.point(input, context);
                match input {
                    // A click on the button says nothing of where the swap starts.
                    Input::Button(Button::Swap) if context.clicked => {
                        self.start_swap(Swap::Starting, context);
                        Next::Stay
                    }
                    Input::Button(button) => self.press(button, context),
                    Input::Character('?') => Next::Help,
                    _ => Next::Stay,
                }
            }
        };
        if before != (self.board.cursor.at(), self.board.swap) {
            self.board.aim();
        }
        next
    }

    fn typed(&self) -> Option<&str> {
        self.typing.text()
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.board.cursor.scrolled(layout);
    }

    fn load(&mut self, host: &dyn Host) {
        self.facts.best = host.best();
        self.ask_for_review(host);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.next_frame(now)
    }

    fn tick(&mut self, context: &mut Context) {
        self.board.tick(context.now);
        if let Some(plan) = Pending::poll(&mut self.advice.pending_hint)
            && let Some(&action) = plan.moves().first()
        {
            self.show_hint(action, view::report::hint(action, plan.score()), context);
        }
        if let Some(review) = Pending::poll(&mut self.advice.pending_review) {
            self.advice.review = Some(review);
        }
    }
}

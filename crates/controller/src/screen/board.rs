//! A SameGame board on the screen: its cursor, its preview and its animation.

use std::time::Instant;

use model::{History, Move, Position, Refusal};
use view::screen::{Aim, Animation, Facts, Pieces};

use super::cursor::Cursor;
use super::page::Context;
use crate::command::Command;

/// How far the choice of a swap has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Swap {
    No,
    Starting,
    From(Position),
}

pub(super) struct Board {
    pub(super) history: History,
    pub(super) cursor: Cursor,
    pub(super) swap: Swap,
    aim: Aim,
    animation: Option<(Animation, Instant)>,
    gained: i64,
}

impl Board {
    pub(super) fn new(history: History) -> Self {
        let cursor = Cursor::new(history.game().size());
        let mut board =
            Self { history, cursor, swap: Swap::No, aim: Aim::Nothing, animation: None, gained: 0 };
        board.aim();
        board
    }

    pub(super) fn scene(&self, now: Instant, facts: Facts) -> Pieces<'_> {
        Pieces {
            game: self.history.game(),
            viewport: self.cursor.viewport,
            aim: &self.aim,
            hint: None,
            animation: self.animation.as_ref().map(|(animation, start)| (animation, now - *start)),
            gained: self.gained,
            review: None,
            facts,
        }
    }

    /// Works the preview out anew, after the cursor, the swap or the game has changed.
    pub(super) fn aim(&mut self) {
        let (game, at) = (self.history.game(), self.cursor.at());
        // A preview can hold a million cells, so the old one goes first.
        self.aim = Aim::Nothing;
        self.aim = match self.swap {
            _ if game.is_game_over() => Aim::Nothing,
            Swap::No => Aim::Match(game.preview(Move::Match(at))),
            Swap::Starting => Aim::SwapFrom,
            Swap::From(from) => Aim::SwapTo(from, game.preview(Move::Swap(from, at))),
        };
    }

    /// Sets the cursor and the swap so that Enter would play `action`; without one, shows no cursor.
    pub(super) fn aim_at(&mut self, action: Option<Move>) {
        let (swap, at) = match action {
            Some(Move::Match(at)) => (Swap::No, at),
            Some(Move::Swap(from, to)) => (Swap::From(from), to),
            _ => return self.aim = Aim::Nothing,
        };
        self.swap = swap;
        self.cursor.jump(at);
        self.aim();
    }

    /// Plays a move, an undo or a redo.
    pub(super) fn obey(&mut self, command: Command, context: &Context) -> Result<(), Refusal> {
        let before = self.history.game().board();
        let outcome = command.apply(&mut self.history)?;
        self.settle();
        self.gained = outcome.as_ref().map_or(0, |outcome| outcome.points());
        self.animation = outcome
            .filter(|_| context.animate)
            .map(|outcome| (Animation::new(before, outcome), context.now));
        Ok(())
    }

    /// Drops what belonged to the position before.
    pub(super) fn settle(&mut self) {
        (self.swap, self.animation, self.gained) = (Swap::No, None, 0);
    }

    pub(super) fn skip_animation(&mut self) {
        self.animation = None;
    }

    pub(super) fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.animation.as_ref().map(|_| now + Animation::FRAME)
    }

    pub(super) fn tick(&mut self, now: Instant) {
        self.animation.take_if(|(animation, start)| now - *start >= animation.length());
    }
}

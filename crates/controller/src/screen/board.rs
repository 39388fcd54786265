//! A SameGame board on the screen: its cursor, its preview and its animation.

use std::time::Instant;

use model::{Board, Move, Outcome, Position, Refusal, SameGameState};
use view::screen::{Aim, Animation, Facts, Pieces, Target};

use super::cursor::Cursor;
use super::input::Input;
use super::page::Context;

/// How far the choice of a swap has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Swap {
    No,
    Starting,
    From(Position),
}

#[derive(Debug)]
pub(super) struct BoardState {
    pub(super) cursor: Cursor,
    pub(super) swap: Swap,
    /// Where the mouse button went down, until it comes up.
    pressed: Option<Position>,
    aim: Aim,
    animation: Option<(Animation, Instant)>,
    gained: i64,
}

impl BoardState {
    pub(super) fn new(game: &dyn SameGameState) -> Self {
        let (cursor, aim) = (Cursor::new(game.size()), Aim::Nothing);
        let mut board =
            Self { cursor, swap: Swap::No, pressed: None, aim, animation: None, gained: 0 };
        board.update_preview(game);
        board
    }

    pub(super) fn scene<'a>(
        &'a self,
        game: &'a dyn SameGameState,
        now: Instant,
        facts: Facts,
    ) -> Pieces<'a> {
        Pieces {
            game,
            viewport: self.cursor.viewport,
            aim: &self.aim,
            is_untouched: false,
            hint: None,
            animation: self.animation.as_ref().map(|(animation, start)| (animation, now - *start)),
            gained: self.gained,
            review: None,
            facts,
        }
    }

    /// Call it after the cursor, the swap or the game has changed.
    pub(super) fn update_preview(&mut self, game: &dyn SameGameState) {
        let at = self.cursor.at();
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
    pub(super) fn aim_at(&mut self, game: &dyn SameGameState, action: Option<Move>) {
        let (swap, at) = match action {
            Some(Move::Match(at)) => (Swap::No, at),
            Some(Move::Swap(from, to)) => (Swap::From(from), to),
            _ => return self.aim = Aim::Nothing,
        };
        self.swap = swap;
        self.cursor.jump(at);
        self.update_preview(game);
    }

    /// Follows a click or a drag, and returns the move that it completes.
    pub(super) fn use_mouse(
        &mut self,
        game: &dyn SameGameState,
        input: Input,
    ) -> Result<Option<Move>, Refusal> {
        let at = self.cursor.at();
        let dragged_from = self.pressed.filter(|&from| from != at).map(Swap::From);
        match (input, dragged_from) {
            (Input::Press(Some(Target::Cell(_))), _) => self.pressed = Some(at),
            (Input::Point(Target::Cell(_)), Some(swap)) => self.start_swap(game, swap)?,
            (Input::Release(Some(Target::Cell(_))), Some(Swap::From(from))) => {
                (self.pressed, self.swap) = (None, Swap::No);
                return Ok(Some(Move::Swap(from, at)));
            }
            (Input::Release(target), _) if self.pressed.take().is_some() => match target {
                Some(Target::Cell(_)) => return Ok(self.choose(game)),
                _ => self.swap = Swap::No,
            },
            (Input::RightPress(Some(Target::Cell(_))), _) => return self.swap_here(game),
            (Input::Press(_) | Input::RightPress(_), _) => self.swap = Swap::No,
            _ => {}
        }
        Ok(None)
    }

    /// Acts on the cell under the cursor, and returns the move that this completes.
    pub(super) fn choose(&mut self, game: &dyn SameGameState) -> Option<Move> {
        let at = self.cursor.at();
        self.cursor.jump(at);
        match self.swap {
            _ if game.is_game_over() => {}
            Swap::No => return Some(Move::Match(at)),
            Swap::Starting => self.swap = Swap::From(at),
            Swap::From(from) if from == at => self.swap = Swap::No,
            Swap::From(from) => return Some(Move::Swap(from, at)),
        }
        None
    }

    /// Starts a swap at the cursor, or ends one there.
    pub(super) fn swap_here(&mut self, game: &dyn SameGameState) -> Result<Option<Move>, Refusal> {
        if self.swap != Swap::No {
            return Ok(self.choose(game));
        }
        self.start_swap(game, Swap::From(self.cursor.at())).map(|()| None)
    }

    pub(super) fn start_swap(
        &mut self,
        game: &dyn SameGameState,
        swap: Swap,
    ) -> Result<(), Refusal> {
        let at = self.cursor.at();
        // Swapping a cell with itself is refused last, so any other refusal rules out all swaps.
        match game.check(Move::Swap(at, at)) {
            Ok(()) | Err(Refusal::SameCell) => self.swap = swap,
            Err(refusal) => return Err(refusal),
        }
        Ok(())
    }

    /// Shows a move that has been played on `before`.
    pub(super) fn show_move(&mut self, before: Board, outcome: Outcome, context: &Context) {
        self.gained = outcome.points();
        self.animation =
            context.settings().animation.then(|| (Animation::new(before, outcome), context.now));
    }

    /// Drops what belonged to the last position.
    pub(super) fn reset(&mut self) {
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

//! Going through a reviewed game, move by move or from mistake to mistake.

use std::time::Instant;

use model::{Effect, History, Mistake, Move, Review, SameGameState};
use records::record::Replay;
use screen::{
    Action, Body, Layout, MoveOnBoard, ReplayProgress, ReviewedMove, ReviewedPosition, Target,
};

use crate::full_screen::cursor::Cursor;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Page, Request};

#[derive(Debug)]
pub(crate) struct ReviewPage {
    replay: Replay<History>,
    review: Review,
    /// The move that follows the position in view.
    next: ReviewedMove,
    /// It is not shown, but keeps that move in view on a board that scrolls.
    cursor: Cursor,
    /// Whether the mouse button went down on the graph, and has not come up yet.
    is_dragging: bool,
}

impl ReviewPage {
    /// Starts at the costliest mistake, or else at the first move.
    pub(crate) fn new(game: History, review: Review) -> Self {
        let cursor = Cursor::new(game.game().size());
        let start = match review.costliest {
            Some(mistake) => mistake.index,
            None => 0,
        };
        let replay = Replay::new(game);
        let mut page =
            Self { replay, review, next: ReviewedMove::None, cursor, is_dragging: false };
        page.replay.seek(start);
        page.show_next_move();
        page
    }

    fn seek(&mut self, moves: usize) {
        if moves != self.replay.shown() {
            self.replay.seek(moves);
            self.show_next_move();
        }
    }

    fn step(&mut self) {
        self.replay.step();
        self.show_next_move();
    }

    fn show_next_move(&mut self) {
        let Some(action) = self.replay.next_move() else {
            self.next = ReviewedMove::None;
            return;
        };
        let game = self.replay.state().as_ref();
        let played = on_board(game, action);
        if let Move::Match(at) | Move::Swap(at, _) = action {
            self.cursor.jump(at);
        }
        self.next = match self.mistake_in_view() {
            Some(mistake) => {
                let better = on_board(game, mistake.better);
                ReviewedMove::Mistake { mistake: Box::new(mistake), played, better }
            }
            None => ReviewedMove::Ordinary(played),
        };
    }

    fn mistake_in_view(&self) -> Option<Mistake> {
        self.review.mistakes.iter().copied().find(|mistake| mistake.index == self.replay.shown())
    }

    /// How many moves come before each mistake.
    fn mistake_positions(&self) -> impl Iterator<Item = usize> {
        self.review.mistakes.iter().map(|mistake| mistake.index)
    }

    /// After the last mistake comes the first.
    fn seek_next_mistake(&mut self) {
        let later = self.mistake_positions().filter(|&position| position > self.replay.shown());
        if let Some(position) = later.min().or(self.mistake_positions().min()) {
            self.seek(position);
        }
    }

    fn seek_previous_mistake(&mut self) {
        let earlier = self.mistake_positions().filter(|&position| position < self.replay.shown());
        if let Some(position) = earlier.max().or(self.mistake_positions().max()) {
            self.seek(position);
        }
    }

    fn act(&mut self, action: Action) -> Next {
        match action {
            Action::ToStart => self.seek(0),
            Action::StepBack => self.seek(self.replay.shown().saturating_sub(1)),
            Action::StepOn => self.step(),
            Action::ToEnd => self.seek(self.replay.moves()),
            Action::PreviousMistake => self.seek_previous_mistake(),
            Action::NextMistake => self.seek_next_mistake(),
            Action::WatchFromReview => return Next::Ask(Request::Watch),
            Action::Retry => return Next::Ask(Request::Retry { first: self.replay.shown() }),
            _ => {}
        }
        Next::Stay
    }
}

/// The two cells of a swap, or the block that a match removes.
fn on_board(game: &dyn SameGameState, action: Move) -> MoveOnBoard {
    let cells = match action {
        Move::Swap(from, to) => vec![from, to],
        _ if let Ok(preview) = game.preview(action)
            && let [Effect::Matched { cells, .. }, ..] = preview.outcome().effects() =>
        {
            cells.clone()
        }
        _ => Vec::new(),
    };
    MoveOnBoard { action, cells }
}

impl Page for ReviewPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Review(ReviewedPosition {
            game: self.replay.state().as_ref(),
            viewport: self.cursor.viewport,
            progress: ReplayProgress { shown: self.replay.shown(), total: self.replay.moves() },
            next: &self.next,
            review: &self.review,
        })
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = vec![StepBack, StepOn, ToStart, ToEnd];
        if !self.review.mistakes.is_empty() {
            actions.extend([PreviousMistake, NextMistake, Retry]);
        }
        actions.extend([WatchFromReview, Help, ListInReview, Back, Quit]);
        actions
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Action(action) => return self.act(action),
            Input::Press(Some(Target::Item(position))) => {
                self.is_dragging = true;
                self.seek(position);
            }
            Input::Point(Target::Item(position)) if self.is_dragging => self.seek(position),
            Input::Release(_) => self.is_dragging = false,
            Input::Scroll(..) => {
                self.cursor.steer(input);
            }
            _ => {}
        }
        Next::Stay
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.cursor.scrolled(layout);
    }
}

//! Leads from one mistake to the next, when the player tries them again.

use model::Move;
use screen::messages::retry as words;

use super::SameGamePage;
use crate::screen::input::Input;
use crate::screen::page::Context;
use crate::session::Retry;

impl SameGamePage {
    pub(super) fn start_retry(&mut self, first: Option<usize>, context: &mut Context) {
        if let Some(review) = self.advice.review() {
            self.retry = self.session.retry(review, first);
            self.introduce_mistake(context);
        }
    }

    pub(super) fn next_retry(&mut self, context: &mut Context) {
        if let Some(retry) = &mut self.retry
            && self.session.retry_next(retry)
        {
            self.introduce_mistake(context);
        }
    }

    pub(super) fn introduce_mistake(&mut self, context: &mut Context) {
        let Some(&exercise) = self.retry.as_ref().map(Retry::exercise) else { return };
        // Beside the mistake, the cursor brings it into view and does not cover its mark.
        if let Move::Match(at) | Move::Swap(at, _) = exercise.mistake.played {
            self.board.cursor.jump(at);
            self.board.cursor.steer(Input::Move(if at.row == 0 { 1 } else { -1 }, 0));
        }
        self.after_change(context);
        context.say(words::introduction(&exercise));
    }

    pub(super) fn has_next_retry(&self) -> bool {
        self.retry.as_ref().is_some_and(|retry| retry.exercise().has_next())
    }
}

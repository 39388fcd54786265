//! Leads from one mistake to the next, when the player tries them again.

use model::Move;
use screen::messages::review as words;

use super::SameGamePage;
use crate::full_screen::input::Input;
use crate::full_screen::page::Context;

impl SameGamePage {
    pub(crate) fn start_retry(&mut self, first: Option<usize>, context: &mut Context) {
        if self.session.retry(first) {
            self.introduce_mistake(context);
        }
    }

    pub(crate) fn next_retry(&mut self, context: &mut Context) {
        if self.session.retry_next() {
            self.introduce_mistake(context);
        }
    }

    pub(crate) fn introduce_mistake(&mut self, context: &mut Context) {
        let Some(&exercise) = self.session.guide.retry.as_ref().map(|retry| retry.exercise())
        else {
            return;
        };
        // Beside the mistake, the cursor brings it into view and does not cover its mark.
        if let Move::Match(at) | Move::Swap(at, _) = exercise.mistake.played {
            self.board.cursor.jump(at);
            self.board.cursor.steer(Input::Move(if at.row == 0 { 1 } else { -1 }, 0));
        }
        self.after_change(context);
        context.say(words::introduction(&exercise));
    }
}

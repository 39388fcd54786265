//! Which actions the page offers, in the order of its buttons.

use screen::Action;

use super::SameGamePage;
use crate::full_screen::board::Swap;
use crate::full_screen::keymap::MOVES;

impl SameGamePage {
    pub(crate) fn offered_actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = MOVES.to_vec();
        actions.extend(if self.is_over() { self.actions_at_end() } else { self.actions_in_play() });
        let escape = if self.board.swap == self::Swap::No { ListInGame } else { Cancel };
        actions.extend([Theme, Help, escape, Menu, Quit]);
        actions
    }

    fn actions_at_end(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = vec![TypeCommand, Undo, SameDeal];
        actions.extend(self.ways_on());
        let review = self.session.guide.review();
        if self.session.recorder.is_practice {
            actions.extend(self.session.guide.has_next_mistake().then_some(NextRetry));
            return actions;
        }
        // One row of buttons has no room for all, and the review's page has the rest.
        if self.session.puzzle().is_some() {
            actions.extend(review.map(|_| OpenReview));
            actions.push(Copy);
            return actions;
        }
        if review.is_some() {
            actions.extend([OpenReview, Watch]);
        }
        if review.is_some_and(|review| !review.mistakes.is_empty()) {
            actions.push(Retry);
        }
        actions.push(Copy);
        actions
    }

    fn actions_in_play(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = vec![NextBlock, PreviousBlock, Remove, TypeMatch, TypeSwap, TypeCommand];
        if self.session.game.game().swaps_left().is_some() {
            actions.push(Swap);
        }
        let help = if self.session.guide.will_nudge() { Nudge } else { Hint };
        // One row of buttons has no room for both.
        let again = if self.session.guide.has_next_mistake() { NextRetry } else { Restart };
        actions.extend([Undo, Redo, help, again]);
        actions.extend(self.ways_on());
        actions
    }

    /// The actions that lead to another board.
    fn ways_on(&self) -> &'static [Action] {
        match self.session.puzzle() {
            Some(_) if self.is_over() => &[Action::NextPuzzle, Action::Puzzles],
            Some(_) => &[Action::SkipPuzzle, Action::Puzzles],
            None => &[Action::NewDeal],
        }
    }
}

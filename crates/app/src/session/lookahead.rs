//! Lets the coach think about a position while the player does.

use std::time::Duration;

use model::{Clearing, History};

use crate::ports::{Answer, Coach, HintGoal, Pending};

/// On a larger board, working ahead would take memory and time from the game.
pub(super) const MAX_CELLS: usize = 1024;

/// The work on the present position of one game.
#[derive(Debug, Default)]
pub(super) struct Lookahead {
    thinking: Option<Pending<Clearing>>,
    /// How many moves led to the position that is being thought about.
    moves: usize,
    prospect: Prospect,
}

impl Lookahead {
    /// Drops the work on the last position, and starts on that of `history`.
    pub(super) fn follow(&mut self, history: &History, goal: HintGoal, coach: &dyn Coach) {
        // What was proved of the last position holds for one that follows it.
        self.take_answers(Duration::ZERO);
        self.thinking = None;
        self.moves = history.moves().len();
        if matches!(self.prospect, Prospect::Lost { moves, .. } if moves > self.moves) {
            self.prospect = Prospect::Open;
        }

        let position = history.game();
        if position.is_game_over() {
            return;
        }
        if matches!(goal, HintGoal::Clear(_)) {
            self.note(Clearing::at_a_glance(position));
        }
        if position.size().cells() <= MAX_CELLS {
            self.thinking = Some(coach.think(history, goal));
        }
    }

    /// Whether the board is lost and the player has yet to be told, which this call stands for.
    /// It waits up to `patience` for the coach's first answer.
    pub(super) fn take_news(&mut self, patience: Duration) -> bool {
        if self.prospect == Prospect::Open {
            self.take_answers(patience);
        }
        let Prospect::Lost { moves, is_told: false } = self.prospect else { return false };
        self.prospect = Prospect::Lost { moves, is_told: true };
        true
    }

    fn take_answers(&mut self, mut patience: Duration) {
        while let Some(thinking) = &self.thinking
            && let Answer::Ready(clearing) = thinking.check_within(patience)
        {
            self.note(clearing);
            patience = Duration::ZERO;
        }
    }

    fn note(&mut self, clearing: Clearing) {
        if clearing == Clearing::Impossible && self.prospect == Prospect::Open {
            self.prospect = Prospect::Lost { moves: self.moves, is_told: false };
        }
    }
}

/// What is known about emptying a board that was dealt clearable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Prospect {
    #[default]
    Open,
    /// It is proved impossible after so many moves, and so after any more.
    Lost { moves: usize, is_told: bool },
}

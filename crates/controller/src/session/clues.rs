//! What the key for a hint gives: the move at once, or first a nudge and then the move.

use model::{Hint, History, Mistake, Move, Nudge};
use records::puzzles::Puzzle;
use screen::messages::{puzzles, retry};
use view::messages::reasons;

use super::backend::SameGameBackend;
use super::common::Session;
use super::retry::Retry;

/// How much the first request for help with a position gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum HintStyle {
    /// The move and its reason.
    #[default]
    Direct,
    /// A nudge. The second request gives the move and its reason.
    NudgeFirst,
}

/// What a player is told on asking for help.
#[derive(Clone, Debug)]
pub(crate) enum Clue {
    /// It leaves the player a choice.
    Nudge(Nudge),
    /// In place of a nudge, where no move leads to the goal of the puzzle any more.
    OutOfReach,
    /// The first move of a hint's plan.
    Hint(Move, Hint),
    /// The better move of a mistake.
    Answer(Mistake),
}

impl Clue {
    /// The move that it names, if it does.
    pub(crate) fn action(&self) -> Option<Move> {
        match self {
            Self::Nudge(_) | Self::OutOfReach => None,
            Self::Hint(action, _) => Some(*action),
            Self::Answer(mistake) => Some(mistake.better),
        }
    }

    pub(crate) fn words(&self) -> String {
        match self {
            Self::Nudge(nudge) => reasons::nudge(*nudge),
            Self::OutOfReach => puzzles::OUT_OF_REACH.into(),
            Self::Hint(action, hint) => reasons::hint(*action, hint),
            Self::Answer(mistake) => retry::answer(mistake),
        }
    }
}

/// The help with one position. Make a new one whenever the position changes.
#[derive(Debug, Default)]
pub(crate) struct Clues {
    style: HintStyle,
    /// The puzzle that the position is in.
    puzzle: Option<&'static Puzzle>,
    /// The move that a nudge has pointed towards.
    after_nudge: Option<Clue>,
}

impl Clues {
    pub(crate) fn new(style: HintStyle, puzzle: Option<&'static Puzzle>) -> Self {
        Self { style, puzzle, after_nudge: None }
    }

    /// Whether the next request gets a nudge.
    pub(crate) fn will_nudge(&self) -> bool {
        self.style == HintStyle::NudgeFirst && self.after_nudge.is_none()
    }

    /// The clue for a request that needs no search: the move after a nudge, or a nudge for the
    /// mistake of `retry`. A nudge and its move count as one hint.
    pub(crate) fn at_once(
        &mut self,
        session: &mut Session<History, impl SameGameBackend>,
        retry: Option<&Retry>,
    ) -> Option<Clue> {
        if self.will_nudge()
            && let Some(retry) = retry
            && let Some(mistake) = retry.asked_in(session.game())
        {
            session.count_hint();
            self.after_nudge = Some(Clue::Answer(mistake));
            return Some(Clue::Nudge(Nudge::of(session.position(), &mistake)));
        }
        self.after_nudge.clone()
    }

    /// The clue for a request that the coach has answered; `None` if `hint` has no move.
    pub(crate) fn for_hint(
        &mut self,
        session: &mut Session<History, impl SameGameBackend>,
        hint: Hint,
    ) -> Option<Clue> {
        let action = session.take_hint(&hint.plan)?;
        let falls_short = self.puzzle.is_some_and(|puzzle| hint.plan.score() < puzzle.goal);
        let answer = Clue::Hint(action, hint);
        if !self.will_nudge() {
            return Some(answer);
        }
        self.after_nudge = Some(answer);
        if falls_short {
            return Some(Clue::OutOfReach);
        }
        Some(Clue::Nudge(Nudge::toward(session.position(), action)))
    }
}

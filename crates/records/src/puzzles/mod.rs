//! The ladder of puzzles, and how far a player has climbed it.
//!
//! A [`Puzzle`] is a small board whose best score is proved, and that score is its goal. The solver's
//! example `ladder` writes `ladder.txt`, and its tests prove the goals.

pub(crate) mod ladder;

use crate::record::Header;
use crate::scores::Entry;

pub use ladder::{Chapter, OffLadder, Place, Puzzle};

/// The state of every puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LadderProgress(Vec<PuzzleState>);

impl LadderProgress {
    /// What one player's `entries` show. A game solves a puzzle only if `is_sound` says that its record
    /// replays without a fault.
    pub fn of(entries: &[Entry], mut is_sound: impl FnMut(&Entry) -> bool) -> Self {
        let tries = entries.iter().filter_map(|entry| Some((entry.header.spec.puzzle()?, entry)));
        let mut states = vec![PuzzleState::Untried; Puzzle::all().len()];
        for (puzzle, entry) in tries {
            let state = &mut states[puzzle.index()];
            let shown = PuzzleState::after(&entry.header);
            if shown > *state && (!shown.is_solved() || is_sound(entry)) {
                *state = shown;
            }
        }
        Self(states)
    }

    /// The state of one puzzle.
    pub fn state(&self, puzzle: &Puzzle) -> PuzzleState {
        self.0[puzzle.index()]
    }

    /// How many are solved, at any try.
    pub fn solved(&self) -> usize {
        self.0.iter().filter(|state| state.is_solved()).count()
    }

    /// How many of those were solved at the first try.
    pub fn first_tries(&self) -> usize {
        self.0.iter().filter(|&&state| state == PuzzleState::FirstTry).count()
    }

    /// The lowest puzzle that is not solved.
    pub fn first_unsolved(&self) -> Option<&'static Puzzle> {
        Puzzle::all().iter().find(|puzzle| !self.state(puzzle).is_solved())
    }

    /// The lowest puzzle above `puzzle` that is not solved.
    pub fn unsolved_after(&self, puzzle: &Puzzle) -> Option<&'static Puzzle> {
        let above = &Puzzle::all()[puzzle.index() + 1..];
        above.iter().find(|puzzle| !self.state(puzzle).is_solved())
    }
}

/// What the player has done with one puzzle. A later state is a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleState {
    /// Nothing yet.
    Untried,
    /// Some moves, or a hint.
    Tried,
    /// Reached its goal.
    Solved,
    /// Reached its goal at the first try, with no hint and no undo.
    FirstTry,
}

impl PuzzleState {
    fn after(game: &Header) -> Self {
        match PuzzleEnd::of(game) {
            Some(PuzzleEnd::FirstTry) => Self::FirstTry,
            Some(PuzzleEnd::Solved) => Self::Solved,
            _ if game.is_begun() => Self::Tried,
            _ => Self::Untried,
        }
    }

    /// Whether the goal has been reached, with help or without.
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::FirstTry)
    }
}

/// How one game of a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleEnd {
    /// On the goal, at the first try and without help.
    FirstTry,
    /// On the goal.
    Solved,
    /// So many points below it.
    Short(u64),
}

impl PuzzleEnd {
    /// `None` unless `game` is a finished game of a puzzle.
    pub fn of(game: &Header) -> Option<Self> {
        let puzzle = game.spec.puzzle()?;
        let progress = game.progress;
        if !progress.finished {
            return None;
        }
        Some(if !puzzle.is_solved_by(progress.score) {
            Self::Short(puzzle.goal.abs_diff(progress.score))
        } else if progress.used_hints || progress.used_undo || game.is_repeat() {
            Self::Solved
        } else {
            Self::FirstTry
        })
    }

    /// Whether it ended on the goal.
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::FirstTry)
    }
}

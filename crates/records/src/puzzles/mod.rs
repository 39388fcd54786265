//! The ladder of puzzles, and how far a player has climbed it.
//!
//! A [`Puzzle`] is a small board whose best score is proved, and that score is its goal. The solver's
//! example `ladder` writes `ladder.txt`, and its tests prove the goals.

mod chapter;
pub(crate) mod ladder;
mod progress;

pub use chapter::Chapter;
pub use ladder::{OffLadder, Place, Puzzle};
pub use progress::{LadderProgress, PuzzleEnd, PuzzleState};

//! What a controller asks to be drawn of a review, and of a mistake that is tried again.

use model::{Attempt, Mistake, Move, Position};
use records::Exercise;

/// A move, and the cells that it removes or swaps.
#[derive(Clone, Debug)]
pub struct MoveOnBoard {
    /// The move.
    pub action: Move,
    /// Its cells.
    pub cells: Vec<Position>,
}

/// What the player did in a position of a reviewed game.
#[derive(Clone, Debug)]
pub enum ReviewedMove {
    /// Nothing: the record ends here.
    None,
    /// A move that is not blamed.
    Ordinary(MoveOnBoard),
    /// A move that is.
    Mistake {
        /// The verdict.
        mistake: Box<Mistake>,
        /// The move played.
        played: MoveOnBoard,
        /// The coach's.
        better: MoveOnBoard,
    },
}

/// A mistake that is being tried again.
#[derive(Clone, Copy, Debug)]
pub struct Retrying<'a> {
    /// Which one.
    pub exercise: &'a Exercise,
    /// How far the player has come with it.
    pub stage: RetryStage,
}

/// How far a player has come with a mistake.
#[derive(Clone, Copy, Debug)]
pub enum RetryStage {
    /// The game stands just before the mistake.
    Asking,
    /// A new move has been played in its place, and judged.
    Judged(Attempt),
    /// The game stands anywhere else, or there is no verdict yet.
    Playing,
}

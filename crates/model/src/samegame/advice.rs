//! What a solver can tell a player. The types live here so that a view can show them.

use crate::Move;

/// Moves that finish a game, and the score that they end on.
///
/// ```
/// let plan = model::Plan::new(vec!["m 1 1".parse()?], 7);
/// assert_eq!((plan.moves().len(), plan.score()), (1, 7));
/// # Ok::<(), model::notation::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    moves: Vec<Move>,
    score: i64,
}

impl Plan {
    /// `score` is the final score, with the points made before these moves.
    pub fn new(moves: Vec<Move>, score: i64) -> Self {
        Self { moves, score }
    }

    /// The moves in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The final score.
    pub fn score(&self) -> i64 {
        self.score
    }
}

/// A game beside the solver's game on the same deal.
///
/// ```
/// let review = model::Review::new(model::Plan::new(vec!["m 1 1".parse()?], 7), None);
/// assert_eq!(review.par.score(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The solver's game, from the start.
    pub par: Plan,
    /// The move that lost the most, if any is known to have lost anything.
    pub costliest: Option<Mistake>,
}

impl Review {
    /// Puts a review together.
    pub fn new(par: Plan, costliest: Option<Mistake>) -> Self {
        Self { par, costliest }
    }
}

/// A move after which the best score in reach was lower than before.
///
/// ```
/// let mistake = model::Mistake::new(0, "m 1 4".parse()?, "m 1 2".parse()?, 12);
/// assert_eq!(mistake.better.to_string(), "m 1 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// The move.
    pub played: Move,
    /// What the solver would have played.
    pub better: Move,
    /// The points that it lost.
    pub cost: i64,
}

impl Mistake {
    /// Puts a mistake together.
    pub fn new(index: usize, played: Move, better: Move, cost: i64) -> Self {
        Self { index, played, better, cost }
    }
}

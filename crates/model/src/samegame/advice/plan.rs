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

use super::Reason;
use crate::Move;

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
    /// All that it lost: [`Mistake::points`], and the bonus if it lost the clearing of the board.
    pub cost: i64,
    /// What it lost apart from that bonus. Beside a lost clearing this may be 0, or less where
    /// clearing the board would have meant giving up other points.
    pub points: i64,
    /// Whether `cost` and `points` are exact. Estimates are rounded to what they can bear.
    pub certainty: Certainty,
    /// Set if the better move leads to an empty board and its bonus, and the move played does not:
    /// either provably, or as far as a deep search can tell.
    pub lost_clearing: Option<Certainty>,
    /// Why the better move is better. It may give that move away.
    pub reason: Reason,
}

impl Mistake {
    /// A mistake of which only an estimated cost is known.
    pub fn new(index: usize, played: Move, better: Move, cost: i64) -> Self {
        Self {
            index,
            played,
            better,
            cost,
            points: cost,
            certainty: Certainty::Estimated,
            lost_clearing: None,
            reason: Reason::ScoresMore,
        }
    }
}

/// How far a judgement can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It holds for every way to play on.
    Proved,
    /// It holds for the best lines that a search found.
    Estimated,
}

/// How a new move compares, when a player tries a [`Mistake`] again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It is the coach's move, perhaps named by another piece of the block.
    CoachsMove,
    /// It is another move, and about as good as the coach's or better.
    AsGood,
    /// It wins back a good part of what the mistake lost, but the coach's move is better.
    Closer,
    /// It loses about as much as the mistake, or more.
    NoBetter,
    /// It is the mistake again.
    Repeated,
}

impl Attempt {
    /// Whether the player has put the mistake right.
    pub fn is_good(self) -> bool {
        matches!(self, Self::CoachsMove | Self::AsGood)
    }
}

use super::{LargestBlocks, Mistake, Plan};
use crate::History;

/// A game beside the solver's game on the same deal.
///
/// ```
/// let par = model::Plan::new(vec!["m 1 1".parse()?], 7);
/// let review = model::Review::of_game(par, vec![7, 7], Vec::new(), model::Conclusion::Perfect);
/// assert_eq!(review.par.score(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The solver's game, from the start.
    pub par: Plan,
    /// The first of [`Review::mistakes`].
    pub costliest: Option<Mistake>,
    /// Up to three moves that are known to have lost something, the gravest first.
    pub mistakes: Vec<Mistake>,
    /// The final score in reach before the first move and after each one. It starts at par and
    /// never rises. Where the game could not be solved exactly, it is an estimate.
    pub in_reach: Vec<i64>,
    /// What can be said of the game as a whole.
    pub conclusion: Conclusion,
    /// It is set by [`Review::with_largest_blocks`].
    pub largest_blocks: Option<LargestBlocks>,
}

/// What a [`Review`] can say of a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// It is proved that no move lost a point.
    Perfect,
    /// No line was found that beats the player's, though there may be one.
    NothingFound,
    /// The review names at least one mistake.
    Mistakes,
    /// Par is out of reach, but no one move was found to have lost much.
    SmallSteps,
    /// Par is out of reach, and it is not known how it was lost: the board was too large to search
    /// well, or the review was stopped.
    Unjudged,
}

impl Review {
    /// A whole review. The gravest of the `mistakes` comes first.
    pub fn of_game(
        par: Plan,
        in_reach: Vec<i64>,
        mistakes: Vec<Mistake>,
        conclusion: Conclusion,
    ) -> Self {
        let costliest = mistakes.first().copied();
        Self { par, costliest, mistakes, in_reach, conclusion, largest_blocks: None }
    }

    /// Compares the largest blocks of par and of the reviewed game, if that was judged to fall short.
    #[must_use]
    pub fn with_largest_blocks(mut self, history: &History) -> Self {
        if matches!(self.conclusion, Conclusion::Mistakes | Conclusion::SmallSteps) {
            self.largest_blocks = LargestBlocks::of(history, &self.par);
        }
        self
    }
}

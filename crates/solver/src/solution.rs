use model::Plan;

/// The best line that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) plan: Plan,
    pub(crate) optimal: bool,
    pub(crate) pieces_left: usize,
    /// Whether the beam had to narrow to stay within its memory.
    pub(crate) lacked_memory: bool,
}

impl Solution {
    /// The moves to the end of the game, and the score that the model gives for them.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The pieces on the board after those moves.
    pub fn pieces_left(&self) -> usize {
        self.pieces_left
    }

    /// Whether it is proved that no line is better. Under [`Goal::Score`], that means that none
    /// scores more. Under [`Goal::Clear`], a line that leaves pieces may score more than an optimal
    /// one that empties the board.
    ///
    /// [`Goal::Score`]: crate::Goal::Score
    /// [`Goal::Clear`]: crate::Goal::Clear
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }
}

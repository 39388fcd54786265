use model::Plan;

/// The best line that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) plan: Plan,
    pub(crate) optimal: bool,
}

impl Solution {
    /// The moves to the end of the game, and the score that the model gives for them.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Whether it is proved that no line scores more.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }
}

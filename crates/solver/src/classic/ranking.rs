//! What the beam looks for in `classic`.

use super::features::STAKES;
use crate::Goal;

/// What an estimated point adds to a rank.
pub(super) const ESTIMATED: i32 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    /// What each of the net's stakes counts for.
    pub(super) stakes: [f32; STAKES],
    /// What a point adds once it is made, and while it is being saved for.
    pub(super) made: i32,
    pub(super) saved: i32,
    goal: Goal,
}

impl Ranking {
    /// The nets learned from greedy play, which breaks the saved block more often than a beam does.
    pub(crate) const POINTS: Self =
        Self { stakes: [1.0; STAKES], made: 9, saved: 1, goal: Goal::Score };
    pub(crate) const POINTS_IF_CLEARED: Self = Self { goal: Goal::Clear, ..Self::POINTS };
    /// The positions that are most likely to be cleared, with less regard for points.
    pub(crate) const CLEARING: Self =
        Self { stakes: [2.0, 0.5, 0.5], made: 4, saved: 0, goal: Goal::Clear };

    /// What the last move of a game adds.
    #[inline(always)]
    pub(super) fn ending(&self, points: i32, clears: bool) -> i32 {
        self.made * points + self.goal.bonus(clears)
    }
}

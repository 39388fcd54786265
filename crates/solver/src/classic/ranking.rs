//! What the beam looks for in `classic`.

use super::features::STAKES;
use crate::Goal;

/// Ranks count in this fraction of a point.
pub(super) const RANK_PER_POINT: i32 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    /// What each of the net's stakes counts for.
    pub(super) stakes: [f32; STAKES],
    /// What a point adds to a rank once it is made.
    pub(super) per_point_made: i32,
    /// What each point of the saved colour as one block adds, on top of the net's estimate.
    pub(super) per_point_saved: i32,
    goal: Goal,
}

impl Ranking {
    /// The nets learned from greedy play, which breaks the saved block more often than a beam does.
    /// So made and saved points count for a little more than the nets say.
    pub(crate) const POINTS: Self = Self {
        stakes: [1.0; STAKES],
        per_point_made: RANK_PER_POINT + 1,
        per_point_saved: 1,
        goal: Goal::Score,
    };
    pub(crate) const POINTS_IF_CLEARED: Self = Self { goal: Goal::Clear, ..Self::POINTS };
    /// The positions that are most likely to be cleared, with less regard for points.
    pub(crate) const CLEARING: Self = Self {
        stakes: [2.0, 0.5, 0.5],
        per_point_made: RANK_PER_POINT / 2,
        per_point_saved: 0,
        goal: Goal::Clear,
    };

    /// What the last move of a game adds.
    #[inline(always)]
    pub(super) fn ending(&self, points: i32, clears: bool) -> i32 {
        self.per_point_made * points + self.goal.bonus(clears)
    }
}

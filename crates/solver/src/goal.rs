/// It is more than the rank of any game that is searched.
const CLEARING_BONUS: i32 = 20_000_000;

/// What makes one line better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The higher score.
    #[default]
    Score,
    /// An empty board, and then the higher score. A variant that does not
    /// [reward clearing](model::GameType::rewards_clearing) goes by the score alone.
    Clear,
}

impl Goal {
    /// What the beam adds to an ending.
    pub(crate) fn bonus(self, clears: bool) -> i32 {
        if self == Self::Clear && clears { CLEARING_BONUS } else { 0 }
    }

    /// A key by which the better line is the greater.
    pub(crate) fn merit(self, score: i64, clears: bool) -> (bool, i64) {
        (self == Self::Clear && clears, score)
    }
}

//! The tuned settings of the beam for `classic`.

use super::ranking::RANK_PER_POINT;

/// All are ranks.
pub(super) struct Tuning {
    /// A move in the bottom rows is skipped unless it is expected to pass the cutoff by this much.
    pub skip_margin: i32,
    /// The same for a move above them, whose child stays in its parent's group.
    pub skip_margin_in_group: i32,
    /// See [`Children::try_skip`](crate::beam::Children::try_skip).
    pub skip_aging: i16,
    /// See [`Puzzle::group_penalty`](crate::beam::Puzzle::group_penalty).
    pub group_penalty: i32,
}

impl Tuning {
    /// A large board has more moves, and gains from passing over more of them.
    pub(super) const fn for_tiles(across: usize, high: usize) -> Self {
        match (across, high) {
            (1, 1) => Self {
                skip_margin: 125 * RANK_PER_POINT,
                skip_margin_in_group: 255 * RANK_PER_POINT,
                skip_aging: 60 * RANK_PER_POINT as i16,
                group_penalty: 90 * RANK_PER_POINT,
            },
            (_, 1) => Self {
                skip_margin: 310 * RANK_PER_POINT,
                skip_margin_in_group: 640 * RANK_PER_POINT,
                skip_aging: 60 * RANK_PER_POINT as i16,
                group_penalty: 90 * RANK_PER_POINT,
            },
            _ => Self {
                skip_margin: 440 * RANK_PER_POINT,
                skip_margin_in_group: 890 * RANK_PER_POINT,
                skip_aging: 150 * RANK_PER_POINT as i16,
                group_penalty: 60 * RANK_PER_POINT,
            },
        }
    }
}

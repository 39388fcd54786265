//! What the beam looks for in `classic`, what it thinks a position is worth, and its tuned
//! settings.

use std::ops::Range;

use rand::{Rng, RngExt};

use super::features::{Features, STAKES};
use super::net::Net;
use super::position::{Position, points};
use crate::Goal;
use crate::simd::Lanes;

/// Ranks count in this fraction of a point.
pub(super) const RANK_PER_POINT: i32 = 8;

/// A varied ranking draws the weight of each stake from these.
const VARIED_STAKES: [Range<f32>; STAKES] = [0.75..1.05, 0.93..1.07, 0.75..1.05];
/// The most of its points as one block that it counts for the second colour.
const MAX_SECOND_SHARE: f32 = 0.45;
/// That share holds at the end of a game. It fades with more pieces on the board, and would be
/// nothing with this many.
const SECOND_FADES_AT: f32 = 384.0;

#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    /// What each of the net's stakes counts for.
    pub(super) stakes: [f32; STAKES],
    /// What a point adds to a rank once it is made.
    pub(super) per_point_made: i32,
    /// What each point of the saved colour as one block adds, on top of the net's estimate.
    per_point_saved: i32,
    /// The same for the most common of the other colours, which the net expects too little of.
    per_point_second: f32,
    goal: Goal,
}

impl Ranking {
    /// The nets learned from greedy play, which breaks the saved block more often than a beam does.
    /// So made and saved points count for a little more than the nets say.
    pub(crate) const POINTS: Self = Self {
        stakes: [1.0; STAKES],
        per_point_made: RANK_PER_POINT + 1,
        per_point_saved: 1,
        per_point_second: 0.0,
        goal: Goal::Score,
    };
    pub(crate) const POINTS_IF_CLEARED: Self = Self { goal: Goal::Clear, ..Self::POINTS };
    /// The positions that are most likely to be cleared, with less regard for points.
    pub(crate) const CLEARING: Self = Self {
        stakes: [2.0, 0.5, 0.5],
        per_point_made: RANK_PER_POINT / 2,
        per_point_saved: 0,
        per_point_second: 0.0,
        goal: Goal::Clear,
    };

    /// A ranking for points that is a little different each time.
    pub(super) fn varied(rng: &mut impl Rng) -> Self {
        Self {
            stakes: VARIED_STAKES.map(|range| rng.random_range(range)),
            per_point_made: RANK_PER_POINT + 2,
            per_point_saved: 2,
            per_point_second: RANK_PER_POINT as f32 * rng.random_range(0.0..MAX_SECOND_SHARE),
            goal: Goal::Score,
        }
    }

    /// What a position gains for the colours that it has kept for large blocks.
    #[inline(always)]
    pub(super) fn for_colors_kept<const W: usize, const H: usize>(
        &self,
        position: &Position<W, H>,
    ) -> i32 {
        let for_saved = self.per_point_saved * points(position.saved_pieces());
        let fading = (1.0 - position.pieces() as f32 / SECOND_FADES_AT).max(0.0);
        let for_second = self.per_point_second * fading * points(position.second_pieces()) as f32;
        for_saved + for_second as i32
    }

    /// What the last move of a game adds.
    #[inline(always)]
    pub(super) fn ending(&self, points: i32, clears: bool) -> i32 {
        self.per_point_made * points + self.goal.bonus(clears)
    }
}

/// The points still to come; `None` if the game is over. `weights` scale the net's stakes.
///
/// A board that has shrunk is read on fewer tiles, which is quicker and gives the same number.
#[inline(always)]
pub(crate) fn estimate<L: Lanes, const W: usize, const H: usize>(
    net: &Net,
    position: &Position<W, H>,
    weights: [f32; STAKES],
) -> Option<i32> {
    if W > 1
        && let Some(small) = position.on_fewer_tiles::<1, 1>()
    {
        on_all_tiles::<L, 1, 1>(net, &small, weights)
    } else if H > 1
        && let Some(low) = position.on_fewer_tiles::<W, 1>()
    {
        on_all_tiles::<L, W, 1>(net, &low, weights)
    } else {
        on_all_tiles::<L, W, H>(net, position, weights)
    }
}

#[inline(never)]
fn on_all_tiles<L: Lanes, const W: usize, const H: usize>(
    net: &Net,
    position: &Position<W, H>,
    weights: [f32; STAKES],
) -> Option<i32> {
    L::call(
        #[inline(always)]
        || {
            let mut features = Features::<L, W>::of(position)?;
            for (stake, weight) in features.stakes.iter_mut().zip(weights) {
                *stake *= weight;
            }
            Some(net.estimate(&features))
        },
    )
}

/// The margins, the aging and the penalty are ranks.
pub(crate) struct Tuning {
    /// A move in the bottom rows is skipped unless it is expected to pass the cutoff by this much.
    pub skip_margin: i32,
    /// The same for a move above them, whose child stays in its parent's group.
    pub skip_margin_in_group: i32,
    /// See [`Children::try_skip`](crate::beam::Children::try_skip).
    pub skip_aging: i16,
    /// See [`Puzzle::group_penalty`](crate::beam::Puzzle::group_penalty).
    pub group_penalty: i32,
    /// See [`Puzzle::candidates_per_place`](crate::beam::Puzzle::candidates_per_place).
    pub candidates_per_place: usize,
    pub shape: Shape,
}

impl Tuning {
    /// For a single pass. A large board has more moves, and gains from passing over more of them.
    pub(super) const fn wide(across: usize, high: usize) -> Self {
        let one_tile = Self {
            skip_margin: 125 * RANK_PER_POINT,
            skip_margin_in_group: 255 * RANK_PER_POINT,
            skip_aging: 60 * RANK_PER_POINT as i16,
            group_penalty: 90 * RANK_PER_POINT,
            candidates_per_place: 5,
            shape: Shape::Peaked,
        };
        match (across, high) {
            (1, 1) => one_tile,
            (_, 1) => Self {
                skip_margin: 310 * RANK_PER_POINT,
                skip_margin_in_group: 640 * RANK_PER_POINT,
                ..one_tile
            },
            _ => Self {
                skip_margin: 440 * RANK_PER_POINT,
                skip_margin_in_group: 890 * RANK_PER_POINT,
                skip_aging: 150 * RANK_PER_POINT as i16,
                group_penalty: 60 * RANK_PER_POINT,
                ..one_tile
            },
        }
    }

    /// For one of many passes. What one of them passes over, another may find.
    pub(super) const fn narrow(across: usize, high: usize) -> Self {
        let wide = Self::wide(across, high);
        let even = Self { candidates_per_place: 4, shape: Shape::Even, ..wide };
        match (across, high) {
            (1, 1) => Self {
                skip_margin: 375 * RANK_PER_POINT,
                skip_margin_in_group: 380 * RANK_PER_POINT,
                skip_aging: 110 * RANK_PER_POINT as i16,
                group_penalty: 80 * RANK_PER_POINT,
                ..even
            },
            _ => even,
        }
    }
}

/// How the width of the beam changes along a game.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// Widest with a quarter of the standard board left, where the saved block is usually taken.
    Peaked,
    /// Restarts search the later moves again, so the opening needs its full share.
    Even,
}

impl Shape {
    pub(super) fn relative_width(self, pieces: f64) -> f64 {
        match self {
            Self::Peaked => {
                let for_opening = 1.58 - pieces.clamp(56.0, 225.0) / 256.0;
                let for_ending = 0.5 + pieces.min(45.0) / 90.0;
                for_opening * for_opening * for_ending
            }
            Self::Even => 1.0,
        }
    }
}

//! What a board is thought to be worth in the variants with swaps.

use super::moves::AfterMove;
use crate::bitboard::{Planes, outlined};
use crate::simd::Lanes;

/// Ranks count in this fraction of a point.
pub(super) const RANK_PER_POINT: i32 = 16;

/// What each count in [`estimate`] is worth.
pub(crate) type Weights = [i8; 8];

pub(super) fn tuned_weights(after_move: AfterMove) -> Weights {
    // `examples/train.rs` writes the file.
    let [floating, falling, vanishing] = include!("weights.in");
    match after_move {
        AfterMove::Float => floating,
        AfterMove::Fall => falling,
        AfterMove::Vanish => vanishing,
    }
}

/// By Euler's formula, twice the links, less twice the 2×2 squares, less the joined pieces,
/// is what the blocks on the board are worth, but for rings. The weights start from that.
#[inline(always)]
pub(super) fn estimate<L: Lanes, const W: usize, const H: usize>(
    planes: Planes<L, W, H>,
    weights: &Weights,
) -> i32 {
    outlined!({
        let links = planes.links();
        let beside = planes.left();
        let across_a_gap = planes.alike(planes.down(2)) & !links.up;
        let diagonal = (planes.alike(beside.up(1)) | planes.alike(beside.down(1))) & !links.right;
        let sets = [
            links.right,
            links.up,
            links.squares(),
            links.joined(),
            planes.pieces(),
            links.junctions(),
            across_a_gap,
            diagonal,
        ];
        let mut sum = L::splat(0);
        for (sets, weights) in sets.chunks_exact(2).zip(weights.chunks_exact(2)) {
            let counts = sets[0].count().paired_with(sets[1].count()).folded();
            sum = sum + counts.weigh([weights[0], weights[1], weights[0], weights[1]]);
        }
        sum.store().into_iter().map(|column| i32::from(column as i16)).sum()
    })
}

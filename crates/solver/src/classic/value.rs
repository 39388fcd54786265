//! What a position is thought to be worth.

use super::features::{Features, STAKES};
use super::net::Net;
use super::position::Position;
use crate::simd::Lanes;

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

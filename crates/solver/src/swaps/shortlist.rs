//! The swaps that are worth ranking on a large board, which has too many to rank them all.

use super::grid::{Grid, PerCell};
use crate::bitboard::COLORS;

/// The most swaps on a shortlist.
pub(super) const LENGTH: usize = 300;
/// A swap gains at most four links at either end.
const MAX_GAIN: usize = 8;

/// For one cell, the links that each code would gain there over the present one.
type Gains = [i8; COLORS + 1];

/// Two indices into the grid.
type Swap = [u16; 2];

/// The swaps that join the most pieces to their own colour.
pub(super) struct Shortlist {
    /// From a gain of one link upwards.
    by_gain: [Bucket; MAX_GAIN],
}

impl Shortlist {
    pub(super) fn new() -> Self {
        Self { by_gain: [const { Bucket { swaps: [[0; 2]; LENGTH], count: 0 } }; MAX_GAIN] }
    }

    /// Adds the swaps of a grid that is on `W` by `H` tiles.
    pub(super) fn fill<const W: usize, const H: usize>(&mut self, grid: &Grid) {
        let mut storage = PerCell::<Gains, W, H>::new();
        let gains = storage.first_mut(grid.cells.len());
        count_gains(grid, gains);
        for (a, first) in grid.cells.iter().enumerate() {
            for b in grid.partners(a).iter() {
                let second = grid.cells[b];
                // Two neighbours have each counted a link to the piece that the swap takes away.
                let are_neighbors = (b == a + 1) | (b == a + grid.cols);
                let gain = gains[a][usize::from(second.code)] + gains[b][usize::from(first.code)]
                    - 2 * i8::from(are_neighbors);
                if gain > 0 {
                    self.by_gain[gain as usize - 1].push([a as u16, b as u16]);
                }
            }
        }
    }

    /// The best first, each as two indices into the grid.
    pub(super) fn swaps(&self) -> impl Iterator<Item = [usize; 2]> {
        let swaps = self.by_gain.iter().rev().flat_map(|bucket| &bucket.swaps[..bucket.count]);
        swaps.take(LENGTH).map(|swap| swap.map(usize::from))
    }
}

/// The first swaps that were found with one gain.
struct Bucket {
    swaps: [Swap; LENGTH],
    count: usize,
}

impl Bucket {
    fn push(&mut self, swap: Swap) {
        if self.count < LENGTH {
            self.swaps[self.count] = swap;
            self.count += 1;
        }
    }
}

/// Fills in `gains`, which must start at zero.
fn count_gains(grid: &Grid, gains: &mut [Gains]) {
    let code = |index: usize| usize::from(grid.cells[index].code);
    let mut count_neighbors = |a: usize, b: usize| {
        gains[a][code(b)] += 1;
        gains[b][code(a)] += 1;
    };
    for index in 0..grid.cells.len() {
        if (index + 1) % grid.cols > 0 {
            count_neighbors(index, index + 1);
        }
        if index + grid.cols < grid.cells.len() {
            count_neighbors(index, index + grid.cols);
        }
    }
    for (index, links) in gains.iter_mut().enumerate() {
        // Empty cells have no links.
        links[0] = 0;
        let present = links[code(index)];
        *links = links.map(|count| count - present);
    }
}

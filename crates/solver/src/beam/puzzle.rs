//! What the beam needs to know of a game.

use model::Position;

use super::action::Action;
use super::children::Children;
use crate::simd::Lanes;

/// Rough figures, by which work is batched and memory is bounded.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub seconds_per_child: f64,
    /// What expanding a position costs besides its children.
    pub seconds_per_node: f64,
    /// The children that are ranked for one position.
    pub children: usize,
    pub bytes_per_node: usize,
}

impl Cost {
    /// The positions that one thread expands in this time.
    pub(super) fn nodes_in(self, seconds: f64) -> usize {
        let one_node = self.seconds(1, self.children);
        (seconds / one_node) as usize
    }

    /// The work of expanding `nodes` positions that have `children` in all.
    pub(super) fn seconds(self, nodes: usize, children: usize) -> f64 {
        children as f64 * self.seconds_per_child + nodes as f64 * self.seconds_per_node
    }
}

pub(crate) trait Puzzle: Sync {
    type Position: Clone + Send + Sync;

    /// Whether values are slow enough to be worth keeping in [`Children::cache`].
    const USES_CACHE: bool = false;

    /// Whether every move leads at least two layers on.
    const SKIPS_A_LAYER: bool = false;

    /// The start, in layer 0. `classic` has one copy for each colour that it might save.
    fn roots(&self) -> Vec<Self::Position>;

    /// The number of layers. Every move leads to a later one.
    fn layers(&self) -> usize;

    fn cost(&self) -> Cost;

    /// The place on the model's board of a cell in an [`Action`].
    fn position_of(&self, cell: u16) -> Position;

    /// Must be `#[inline(always)]`, like `expand`.
    fn play<L: Lanes>(&self, position: &Self::Position, action: Action) -> Self::Position;

    /// Tells `children` of each move, and of each way to end the game.
    fn expand<L: Lanes>(&self, position: &Self::Position, children: &mut Children<Self::Position>);

    /// The width of a layer, relative to the beam's.
    fn relative_width(&self, _layer: usize) -> f64 {
        1.0
    }

    /// The children that are ranked for one position of a layer, if that is known in advance.
    fn children(&self, _layer: usize) -> Option<f64> {
        None
    }

    /// How many candidates a layer keeps for each one that it expands.
    fn candidates_per_place(&self) -> usize {
        2
    }

    /// Similar positions form a group. To keep the beam varied, a candidate loses this much rank
    /// each time the number of better ones in its group doubles.
    fn group_penalty(&self) -> i32 {
        0
    }
}

//! Beam search over any puzzle.
//!
//! Positions are sorted into layers, so that like is compared with like, and a move always leads
//! to a later layer. The best of each layer are expanded. Threads share the expansion, but results
//! are merged in one fixed order, so their number never changes the outcome.

mod candidate;
mod expand;
mod frontier;
mod pass;
#[cfg(test)]
mod tests;
mod width;

use model::{Move, Position};

use crate::simd::Lanes;
pub(crate) use expand::{Children, ValueCache};
pub(crate) use pass::{Beam, Pass, share};
pub(crate) use width::WidthControl;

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
    pub(crate) fn seconds(self, nodes: usize, children: usize) -> f64 {
        children as f64 * self.seconds_per_child + nodes as f64 * self.seconds_per_node
    }
}

/// What the beam needs to know of a game.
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

    /// The work of a pass that fills every layer, for each place in its beam.
    fn seconds_per_width(&self) -> f64 {
        let cost = self.cost();
        self.layers() as f64 * cost.seconds(1, cost.children)
    }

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

/// A move, or the two of a refill, between cells that the puzzle numbers as it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Action {
    pub cell: u16,
    other: u16,
}

const NO_CELL: u16 = u16::MAX;
/// This bit of `other` marks a refill, because another field would enlarge every candidate.
const REFILL: u16 = 1 << 15;

impl Action {
    /// No move: the start of a line, or its end.
    pub(crate) const NONE: Self = Self { cell: NO_CELL, other: NO_CELL };

    pub(crate) fn matching(cell: u16) -> Self {
        Self { cell, other: NO_CELL }
    }

    pub(crate) fn swapping(cell: u16, other: u16) -> Self {
        Self { cell, other }
    }

    /// A match at `cell`, and then a swap that brings the piece in `source` there.
    pub(crate) fn refilling(cell: u16, source: u16) -> Self {
        Self { cell, other: source | REFILL }
    }

    /// Whether it begins with a match at `cell`.
    pub(crate) fn has_match(self) -> bool {
        if self.other == NO_CELL { self.cell != NO_CELL } else { self.other & REFILL != 0 }
    }

    /// The second cell of a swap.
    pub(crate) fn other(self) -> Option<u16> {
        (self.other != NO_CELL).then_some(self.other & !REFILL)
    }

    pub(crate) fn moves(
        self,
        position_of: impl Fn(u16) -> Position,
    ) -> impl DoubleEndedIterator<Item = Move> {
        let matching = self.has_match().then(|| Move::Match(position_of(self.cell)));
        let swap = self.other().map(|other| Move::Swap(position_of(self.cell), position_of(other)));
        matching.into_iter().chain(swap)
    }
}

/// Where a move leads.
#[derive(Clone, Copy)]
pub(crate) struct Child {
    pub action: Action,
    pub layer: usize,
    pub points: i32,
    /// What the position after it is thought to be worth.
    pub value: i32,
}

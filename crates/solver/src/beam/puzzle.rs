//! What the beam needs to know of a game.

use model::{Move, Position};

use super::Children;
use crate::lanes::Lanes;

/// A move, between cells that the puzzle numbers as it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Action {
    pub cell: u16,
    other: u16,
}

const NO_CELL: u16 = u16::MAX;

impl Action {
    /// No move: the start of a line, or its end.
    pub(crate) const NONE: Self = Self { cell: NO_CELL, other: NO_CELL };

    pub(crate) fn matching(cell: impl Into<u16>) -> Self {
        Self { cell: cell.into(), other: NO_CELL }
    }

    pub(crate) fn swapping(cell: impl Into<u16>, other: impl Into<u16>) -> Self {
        Self { cell: cell.into(), other: other.into() }
    }

    /// The second cell of a swap.
    pub(crate) fn other(self) -> Option<u16> {
        (self.other != NO_CELL).then_some(self.other)
    }

    pub(crate) fn to_move(self, position_of: impl Fn(u16) -> Position) -> Option<Move> {
        let at = (self != Self::NONE).then(|| position_of(self.cell))?;
        Some(self.other().map_or(Move::Match(at), |other| Move::Swap(at, position_of(other))))
    }
}

/// Where a move leads.
#[derive(Clone, Copy)]
pub(crate) struct Child {
    pub action: Action,
    pub layer: usize,
    /// What the move scores.
    pub points: i32,
    /// What the position after it is thought to be worth.
    pub value: i32,
}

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

pub(crate) trait Puzzle: Sync {
    type Position: Clone + Send + Sync;

    /// Whether values cost enough to keep in [`Children::memo`].
    const USES_MEMO: bool = false;

    /// The start, in layer 0, once for each way of looking at it.
    fn roots(&self) -> Vec<Self::Position>;

    fn layers(&self) -> usize;

    fn cost(&self) -> Cost;

    fn position_of(&self, cell: u16) -> Position;

    /// Must be `#[inline(always)]`, like `expand`.
    fn play<L: Lanes>(&self, position: &Self::Position, action: Action) -> Self::Position;

    /// Tells `children` of each move, and of each way to end the game.
    fn expand<L: Lanes>(&self, position: &Self::Position, children: &mut Children<Self::Position>);

    /// The width of a layer, relative to the beam's.
    fn taper(&self, _layer: usize) -> f64 {
        1.0
    }

    /// The children that are ranked for one position of a layer, if that is known in advance.
    fn children(&self, _layer: usize) -> Option<f64> {
        None
    }

    /// How many candidates a layer keeps for each one that it expands.
    fn pool(&self) -> usize {
        2
    }

    /// The rank that a candidate loses each time the number of better ones in its family doubles.
    fn crowding(&self) -> i32 {
        0
    }
}

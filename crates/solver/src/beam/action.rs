//! Moves in the compact form that the beam stores.

use model::{Move, Position};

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

    pub(crate) fn matching(cell: u16) -> Self {
        Self { cell, other: NO_CELL }
    }

    pub(crate) fn swapping(cell: u16, other: u16) -> Self {
        Self { cell, other }
    }

    /// The second cell of a swap.
    pub(crate) fn other(self) -> Option<u16> {
        (self.other != NO_CELL).then_some(self.other)
    }

    pub(crate) fn to_move(self, position_of: impl Fn(u16) -> Position) -> Option<Move> {
        if self == Self::NONE {
            return None;
        }
        let at = position_of(self.cell);
        match self.other() {
            Some(other) => Some(Move::Swap(at, position_of(other))),
            None => Some(Move::Match(at)),
        }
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

//! A board whose pieces keep a number wherever they move.

use std::collections::{BTreeMap, BTreeSet};

use model::{Board, Effect, Piece, Position};

#[derive(Clone, Copy)]
struct NumberedPiece {
    piece: Piece,
    number: usize,
}

pub(crate) struct Numbered(BTreeMap<Position, NumberedPiece>);

/// Joined pieces of one colour.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Group {
    pub piece: Piece,
    numbers: BTreeSet<usize>,
}

impl Group {
    pub(crate) fn size(&self) -> usize {
        self.numbers.len()
    }

    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.numbers.is_superset(&other.numbers)
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        !self.numbers.is_disjoint(&other.numbers)
    }
}

impl Numbered {
    pub(crate) fn new(board: &Board) -> Self {
        let cells = board.size().positions().enumerate();
        let pieces = cells
            .filter_map(|(number, at)| Some((at, NumberedPiece { piece: board.get(at)?, number })));
        Self(pieces.collect())
    }

    pub(crate) fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Swapped(a, b) => self.carry(&[(*a, *b), (*b, *a)]),
            Effect::Slid(slides) => {
                self.carry(&slides.iter().flat_map(|slide| slide.pieces()).collect::<Vec<_>>());
            }
            Effect::Matched { cells, .. } | Effect::AutoMatched { cells, .. } => {
                self.0.retain(|at, _| !cells.contains(at));
            }
            _ => {}
        }
    }

    /// Lifts all the pieces, and then puts them down.
    fn carry(&mut self, ways: &[(Position, Position)]) {
        let lifted: Vec<_> =
            ways.iter().filter_map(|(from, to)| Some((*to, self.0.remove(from)?))).collect();
        self.0.extend(lifted);
    }

    pub(crate) fn groups(&self) -> BTreeSet<Group> {
        self.groups_at(self.0.keys().copied())
    }

    pub(crate) fn groups_at(&self, cells: impl Iterator<Item = Position>) -> BTreeSet<Group> {
        cells.map(|at| self.group_at(at)).collect()
    }

    fn group_at(&self, at: Position) -> Group {
        let mut group = Group { piece: self.0[&at].piece, numbers: BTreeSet::new() };
        let mut open = vec![at];
        while let Some(at) = open.pop() {
            if let Some(here) = self.0.get(&at)
                && here.piece == group.piece
                && group.numbers.insert(here.number)
            {
                open.extend(at.neighbors());
            }
        }
        group
    }
}

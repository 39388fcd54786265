//! Everything that waits to be expanded, layer by layer, and the best ending so far.

use super::candidate::{Candidate, Ending, Expanded};
use super::layer::Layer;
use super::{Puzzle, WidthControl};

/// The positions of one layer that are to be expanded.
pub(super) struct Chosen<T> {
    pub candidates: Vec<Candidate<T>>,
    /// The rank that was just too low, if any were dropped.
    pub cut: Option<i32>,
    /// How many there was room for.
    pub width: usize,
}

pub(super) struct Frontier<'a, P: Puzzle> {
    puzzle: &'a P,
    pub widths: WidthControl,
    layers: Vec<Layer<P::Position>>,
    /// The lowest rank that each layer still takes.
    pub floors: Vec<i32>,
    /// Results that have not been sorted into the layers yet.
    pub unmerged: Vec<Expanded<P::Position>>,
    pub best: Option<Ending>,
    /// Whether no position has been dropped.
    pub exhaustive: bool,
}

impl<'a, P: Puzzle> Frontier<'a, P> {
    pub(super) fn new(puzzle: &'a P, widths: WidthControl) -> Self {
        let layers = (0..puzzle.layers()).map(|_| Layer::default()).collect();
        let floors = vec![i32::MIN; puzzle.layers()];
        Self { puzzle, widths, layers, floors, unmerged: Vec::new(), best: None, exhaustive: true }
    }

    pub(super) fn merge(&mut self) {
        for expanded in self.unmerged.drain(..) {
            self.exhaustive &= !expanded.pruned;
            self.best = Ending::better(self.best, expanded.best);
            for (index, candidate) in expanded.candidates {
                // The floor may have risen since it was found.
                if candidate.rank < self.floors[index] {
                    continue;
                }
                let room = self.widths.width(self.puzzle, index) * self.puzzle.pool();
                if let Some(floor) = self.layers[index].add(candidate, room) {
                    self.floors[index] = self.floors[index].max(floor);
                    self.exhaustive = false;
                }
            }
        }
    }

    /// Takes the best of a layer, after merging; `None` if it is empty.
    pub(super) fn choose(&mut self, index: usize) -> Option<Chosen<P::Position>> {
        self.merge();
        let layer = std::mem::take(self.layers.get_mut(index).filter(|layer| !layer.is_empty())?);
        let width = self.widths.width(self.puzzle, index);
        let (candidates, cut) =
            layer.choose(width, self.puzzle.pool(), self.puzzle.group_penalty());
        self.exhaustive &= cut.is_none();
        Some(Chosen { candidates, cut, width })
    }

    pub(super) fn bytes_from(&self, index: usize) -> usize {
        self.layers[index..].iter().map(Layer::bytes).sum()
    }
}

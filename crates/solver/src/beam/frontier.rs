//! Everything that waits to be expanded, layer by layer, and the best ending so far.

use super::candidate::{Ending, Expanded};
use super::layer::{Chosen, Layer};
use super::puzzle::Puzzle;
use super::width::WidthControl;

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

    /// Sorts the unmerged results into the layers.
    pub(super) fn merge(&mut self) {
        for expanded in self.unmerged.drain(..) {
            self.exhaustive &= !expanded.pruned;
            self.best = Ending::better(self.best, expanded.best);
            for (index, candidate) in expanded.candidates {
                // The floor may have risen since it was found.
                if candidate.rank < self.floors[index] {
                    continue;
                }
                let room =
                    self.widths.width(self.puzzle, index) * self.puzzle.candidates_per_place();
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
        let layer = self.layers.get_mut(index)?;
        if layer.is_empty() {
            return None;
        }
        let width = self.widths.width(self.puzzle, index);
        let room = width * self.puzzle.candidates_per_place();
        let chosen = std::mem::take(layer).choose(width, room, self.puzzle.group_penalty());
        self.exhaustive &= chosen.cutoff.is_none();
        Some(chosen)
    }

    /// The memory of this layer and the later ones.
    pub(super) fn bytes_from(&self, index: usize) -> usize {
        self.layers[index..].iter().map(Layer::bytes).sum()
    }
}

//! Everything that waits to be expanded, layer by layer, and the best ending so far.

use std::cmp::Reverse;

use super::Puzzle;
use super::candidate::{Candidate, Ending, Expanded, Step};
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

/// A layer may pass its room by this many, so that a narrow one is not sorted at every addition.
const SLACK: usize = 16;

/// The positions of one layer that are to be expanded.
pub(super) struct Chosen<T> {
    pub candidates: Vec<Candidate<T>>,
    /// The rank that was just too low, if any were dropped.
    pub cutoff: Option<i32>,
    /// How many there was room for.
    pub width: usize,
}

pub(super) struct Layer<T>(Vec<Candidate<T>>);

impl<T> Default for Layer<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// Best first, with the copies of one position side by side.
fn order<T>(candidate: &Candidate<T>) -> (Reverse<i32>, u64, Step) {
    (Reverse(candidate.rank), candidate.hash, candidate.step)
}

impl<T> Layer<T> {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Candidate<T>>()
    }

    /// Returns the lowest rank that is still worth adding, if it had to drop any to stay near
    /// `room`.
    pub(super) fn add(&mut self, candidate: Candidate<T>, room: usize) -> Option<i32> {
        self.0.push(candidate);
        if self.0.len() < 2 * room + SLACK { None } else { self.trim(room) }
    }

    /// Sorts, and keeps the best `room` positions. Returns the best rank that was dropped.
    fn trim(&mut self, room: usize) -> Option<i32> {
        let mut dropped = None;
        // After a sudden narrowing, sorting everything would take far too long.
        if self.0.len() > 4 * room + SLACK {
            let (_, first_dropped, _) = self.0.select_nth_unstable_by_key(4 * room, order);
            dropped = Some(first_dropped.rank);
            self.0.truncate(4 * room);
        }
        self.0.sort_unstable_by_key(order);
        self.0.dedup_by_key(|candidate| candidate.hash);
        if let Some(first_dropped) = self.0.get(room) {
            dropped = Some(first_dropped.rank);
        }
        self.0.truncate(room);
        dropped
    }

    /// The best `width` of the best `room`, after the penalty for similar positions.
    pub(super) fn choose(mut self, width: usize, room: usize, group_penalty: i32) -> Chosen<T> {
        let mut cutoff = self.trim(room);
        let mut ranked = self.penalize(group_penalty);
        if ranked.len() > width {
            let (_, first_dropped, _) = ranked.select_nth_unstable(width);
            cutoff = Some(first_dropped.rank.0);
            ranked.truncate(width);
        }
        let mut is_chosen = vec![false; self.0.len()];
        for Ranked { index, .. } in ranked {
            is_chosen[index] = true;
        }
        // `retain` visits each candidate once, in order.
        let mut is_chosen = is_chosen.into_iter();
        self.0.retain(|_| is_chosen.next() == Some(true));
        Chosen { candidates: self.0, cutoff, width }
    }

    /// Penalises each candidate for the better ones of its group, and ranks the first copy of each
    /// position. The layer must be sorted.
    fn penalize(&mut self, group_penalty: i32) -> Vec<Ranked> {
        // Plain tables will do: a collision only keeps a copy, or penalises the wrong position.
        let slots = (4 * self.0.len()).next_power_of_two();
        let mut hashes = vec![None; slots];
        let mut group_sizes = vec![0_u32; slots];
        let mut ranked = Vec::with_capacity(self.0.len());
        for (index, candidate) in self.0.iter_mut().enumerate() {
            let seen = &mut hashes[candidate.hash as usize % slots];
            if *seen == Some(candidate.hash) {
                continue;
            }
            *seen = Some(candidate.hash);
            let group_size = &mut group_sizes[candidate.group as usize % slots];
            *group_size += 1;
            candidate.penalty = group_penalty * sixteenths_of_log2(*group_size) / 16;
            ranked.push(Ranked { rank: Reverse(candidate.rank - candidate.penalty), index });
        }
        ranked
    }
}

/// A candidate's rank after its penalty, and its index in the layer. The best sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked {
    rank: Reverse<i32>,
    index: usize,
}

/// Linear between powers of two, and free of the platform's floating point.
fn sixteenths_of_log2(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + ((number << 4) >> whole) - 16) as i32
}

//! Expands a run of positions, on one thread.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::candidate::{Candidate, Ending, Expanded, LiveCount, Parent, Parents, RankChange, Step};
use super::{Action, Child, Puzzle};
use crate::simd::{Kernel, Lanes};

/// About as many as a position has.
const USUAL_MOVES: usize = 16;

pub(super) struct Expansion<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub candidates: &'a [Candidate<P::Position>],
    /// The place of the first candidate in the beam's list of steps.
    pub first_step: u32,
    pub cutoff: Option<i32>,
    pub floors: &'a [i32],
    /// The candidates that a layer keeps.
    pub room: usize,
    pub cache: &'a ValueCache,
    pub live: &'a LiveCount,
}

impl<P: Puzzle> Kernel for Expansion<'_, P> {
    type Output = Expanded<P::Position>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let mut expanded =
            Expanded { candidates: Vec::new(), best: None, ranked: 0, pruned: false };
        let mut positions = Vec::with_capacity(self.candidates.len());
        let mut changes = Vec::with_capacity(USUAL_MOVES * self.candidates.len());
        let mut kept = Vec::new();
        for (place, from) in (self.first_step..).zip(self.candidates) {
            let (parent, inherited) = from.parents.get(from.parent);
            let position = match from.step.action {
                Action::NONE => parent.clone(),
                action => self.puzzle.play::<L>(parent, action),
            };
            let first_change = changes.len() as u32;
            let mut children = Children {
                from,
                place,
                cutoff: self.cutoff,
                floors: self.floors,
                room: self.room,
                rivals: BinaryHeap::new(),
                cache: self.cache,
                inherited,
                changes: &mut changes,
                kept: &mut kept,
                expanded: &mut expanded,
            };
            self.puzzle.expand::<L>(&position, &mut children);
            positions.push(Parent { position, changes: first_change..changes.len() as u32 });
        }
        let parents = Parents::new(positions, changes, self.live);
        expanded.candidates = kept.into_iter().map(|kept| self.candidate(kept, &parents)).collect();
        expanded
    }
}

impl<P: Puzzle> Expansion<'_, P> {
    /// The child with its layer.
    #[inline(always)]
    fn candidate(
        &self,
        Kept { place, child, hash, group }: Kept,
        parents: &Arc<Parents<P::Position>>,
    ) -> (usize, Candidate<P::Position>) {
        let parent = (place - self.first_step) as u16;
        let score = self.candidates[usize::from(parent)].score + child.points;
        let candidate = Candidate {
            parents: parents.clone(),
            parent,
            step: Step { parent: place, action: child.action },
            score,
            rank: score + child.value,
            penalty: 0,
            hash,
            group,
        };
        (child.layer, candidate)
    }
}

/// A child that ranks high enough to become a candidate.
pub(super) struct Kept {
    /// The place of its parent in the beam's list of steps.
    pub(super) place: u32,
    pub(super) child: Child,
    pub(super) hash: u64,
    pub(super) group: u32,
}

pub(crate) struct Children<'a, T> {
    pub(super) from: &'a Candidate<T>,
    /// The place of that position in the beam's list of steps.
    pub(super) place: u32,
    /// The rank that was just too low to be expanded in its layer.
    pub(super) cutoff: Option<i32>,
    /// The lowest rank that each layer still takes.
    pub(super) floors: &'a [i32],
    /// The candidates that a layer keeps.
    pub(super) room: usize,
    /// The ranks of the best rivals, as many as there is room for.
    pub(super) rivals: BinaryHeap<Reverse<i32>>,
    pub cache: &'a ValueCache,
    /// The rank changes of its parent, from the next move on.
    pub(super) inherited: &'a [RankChange],
    /// Its own rank changes, for its children to inherit.
    pub(super) changes: &'a mut Vec<RankChange>,
    pub(super) kept: &'a mut Vec<Kept>,
    pub(super) expanded: &'a mut Expanded<T>,
}

impl<T> Children<'_, T> {
    /// Counts `child` as work done, and tells whether it ranks high enough to be worth
    /// [keeping](Children::keep).
    #[inline(always)]
    pub(crate) fn consider(&mut self, child: Child) -> bool {
        self.expanded.ranked += 1;
        self.rank_of(child) >= self.floors[child.layer]
    }

    #[inline(always)]
    fn rank_of(&self, child: Child) -> i32 {
        self.from.score + child.points + child.value
    }

    /// Equal hashes are one position. Similar positions share a `group`.
    #[inline(always)]
    pub(crate) fn keep(&mut self, child: Child, hash: u64, group: u32) {
        self.kept.push(Kept { place: self.place, child, hash, group });
    }

    /// Counts `child` against later ones in [`Children::is_outranked`]. All the children of this
    /// position must differ and share a layer, and the search must be [pruned](Children::prune).
    pub(crate) fn add_rival(&mut self, child: Child) {
        self.rivals.push(Reverse(self.rank_of(child)));
        if self.rivals.len() > self.room {
            self.rivals.pop();
        }
    }

    /// Whether better children of this position would fill the layer by themselves. A narrow beam
    /// expands a whole layer before the next has a floor, and would otherwise keep every child.
    #[inline(always)]
    pub(crate) fn is_outranked(&self, child: Child) -> bool {
        self.rivals.len() == self.room
            && self.rivals.peek().is_some_and(|&Reverse(worst)| worst > self.rank_of(child))
    }

    /// The game can end `points` from here, after `action`.
    #[inline(always)]
    pub(crate) fn end(&mut self, action: Action, points: i32) {
        let ending =
            Ending { score: self.from.score + points, step: Step { parent: self.place, action } };
        self.expanded.best = Ending::better(self.expanded.best, Some(ending));
    }

    /// The rank that this position lost because similar ones rank higher.
    #[inline(always)]
    pub(crate) fn penalty(&self) -> i32 {
        self.from.penalty
    }

    /// Records that some moves are left out, so the search proves nothing.
    pub(crate) fn prune(&mut self) {
        self.expanded.pruned = true;
    }

    /// Skips a move without ranking it if it ranked too low in the parent, and tells whether it
    /// did. Most moves are far from the last one, and are about as good as they were. Each time a
    /// move is skipped, its rank rises by `aging`, so that it gets another try.
    ///
    /// `id` must grow from one move to the next.
    #[inline(always)]
    pub(crate) fn try_skip(&mut self, id: u16, margin: i32, aging: i16) -> bool {
        let Some(cutoff) = self.cutoff else { return false };
        while let [inherited, rest @ ..] = self.inherited
            && inherited.id <= id
        {
            self.inherited = rest;
            let expected_rank = self.from.rank + i32::from(inherited.change);
            if inherited.id == id && expected_rank < cutoff + margin {
                let change = inherited.change.saturating_add(aging);
                self.changes.push(RankChange { id, change });
                return true;
            }
        }
        false
    }

    /// Stores how a move ranked, for [`Children::try_skip`].
    #[inline(always)]
    pub(crate) fn record_change(&mut self, id: u16, child: Child) {
        // A root was never ranked, so there is nothing to measure a change from.
        if self.from.step.action == Action::NONE {
            return;
        }
        let change = self.rank_of(child) - self.from.rank;
        let change = change.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        self.changes.push(RankChange { id, change });
    }
}

/// The low bits of a slot hold the value, and the rest hold the top of the hash.
const VALUE_BITS: u32 = 22;
const VALUE_MASK: u64 = (1 << VALUE_BITS) - 1;
const SLOTS_PER_WIDTH: usize = 32;
const MAX_SLOTS: usize = 1 << 22;

/// The values of recent positions, many of which are reached in several orders. Threads share it
/// freely: a value depends only on its position, so a lost one only costs time.
#[derive(Default)]
pub(crate) struct ValueCache(Vec<AtomicU64>);

impl ValueCache {
    /// Starts afresh if the beam has outgrown it.
    pub(super) fn fit(&mut self, width: usize) {
        let slots = (width * SLOTS_PER_WIDTH).next_power_of_two().min(MAX_SLOTS);
        if slots > self.0.len() {
            self.0 = (0..slots).map(|_| AtomicU64::new(0)).collect();
        }
    }

    /// The number of slots is a power of two, or zero before the first [`ValueCache::fit`].
    #[inline(always)]
    fn slot(&self, hash: u64) -> Option<&AtomicU64> {
        self.0.get(hash as usize & self.0.len().wrapping_sub(1))
    }

    #[inline(always)]
    pub(crate) fn get(&self, hash: u64) -> Option<i32> {
        let slot = self.slot(hash)?.load(Relaxed);
        if slot & !VALUE_MASK != hash & !VALUE_MASK {
            return None;
        }
        // Shifting up and down again brings the sign back.
        let value = (slot << (64 - VALUE_BITS)) as i64 >> (64 - VALUE_BITS);
        Some(value as i32)
    }

    /// A value that does not fit in a slot is not kept.
    #[inline(always)]
    pub(crate) fn insert(&self, hash: u64, value: i32) {
        let fits = value.unsigned_abs() < 1 << (VALUE_BITS - 1);
        if fits && let Some(slot) = self.slot(hash) {
            slot.store((hash & !VALUE_MASK) | (value as u64 & VALUE_MASK), Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_comes_back_whole_or_not_at_all() {
        let mut cache = ValueCache::default();
        cache.fit(1);
        let hash = 0xdead_beef_dead_beef;
        for value in [0, -7, 2_097_151, -2_097_151] {
            cache.insert(hash, value);
            assert_eq!(cache.get(hash), Some(value));
            assert_eq!(cache.get(hash ^ (1 << 40)), None);
        }
        cache.insert(hash + 1, 2_097_152);
        assert_eq!(cache.get(hash + 1), None);
    }
}

//! Collects the moves that a puzzle finds in one position.

use super::action::{Action, Child};
use super::cache::ValueCache;
use super::candidate::{Candidate, Ending, Expanded, Step};
use super::parents::RankChange;

/// A child that ranks high enough to become a candidate.
pub(super) struct Kept {
    /// The place of its parent in the beam's list of steps.
    pub(super) place: u32,
    pub(super) child: Child,
    pub(super) hash: u64,
    pub(super) group: u32,
}

/// Collects the children of one position.
pub(crate) struct Children<'a, T> {
    pub(super) from: &'a Candidate<T>,
    /// The place of that position in the beam's list of steps.
    pub(super) place: u32,
    /// The rank that was just too low to be expanded in its layer.
    pub(super) cutoff: Option<i32>,
    /// The lowest rank that each layer still takes.
    pub(super) floors: &'a [i32],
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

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
    pub(super) place: u32,
    pub(super) cut: Option<i32>,
    pub(super) floors: &'a [i32],
    pub cache: &'a ValueCache,
    pub(super) inherited: &'a [RankChange],
    pub(super) changes: &'a mut Vec<RankChange>,
    pub(super) kept: &'a mut Vec<Kept>,
    pub(super) expanded: &'a mut Expanded<T>,
}

impl<T> Children<'_, T> {
    /// Whether `child` ranks high enough to be worth [keeping](Children::keep).
    #[inline(always)]
    pub(crate) fn wants(&mut self, child: Child) -> bool {
        self.expanded.ranked += 1;
        self.from.score + child.points + child.value >= self.floors[child.layer]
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

    /// Whether to skip a move without ranking it, because it ranked too low in the parent.
    /// Most moves are far from the last one, and are about as good as they were. Each time a move
    /// is skipped, its rank rises by `aging`, so that it gets another try.
    ///
    /// `id` must grow from one move to the next.
    #[inline(always)]
    pub(crate) fn skips(&mut self, id: u16, margin: i32, aging: i16) -> bool {
        while let [note, rest @ ..] = self.inherited
            && note.id <= id
        {
            self.inherited = rest;
            if note.id == id
                && self
                    .cut
                    .is_some_and(|cut| self.from.rank + i32::from(note.change) < cut + margin)
            {
                self.changes.push(RankChange { id, change: note.change.saturating_add(aging) });
                return true;
            }
        }
        false
    }

    /// Stores how a move ranked, for [`Children::skips`].
    #[inline(always)]
    pub(crate) fn record_change(&mut self, id: u16, child: Child) {
        if self.from.step.action != Action::NONE {
            let change = self.from.score + child.points + child.value - self.from.rank;
            self.changes.push(RankChange {
                id,
                change: change.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            });
        }
    }
}

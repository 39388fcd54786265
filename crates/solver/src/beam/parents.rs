//! Expanded positions, stored a few dozen at a time because an allocation for each is slow.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How much a move changed the rank when it was last tried, in this position or an ancestor.
#[derive(Clone, Copy)]
pub(super) struct RankChange {
    /// It names the move.
    pub id: u16,
    pub change: i16,
}

/// The number of positions in all the [`Parents`] that exist, which bounds the memory in use.
#[derive(Clone, Default)]
pub(super) struct LiveCount(Arc<AtomicUsize>);

impl LiveCount {
    pub(super) fn count(&self) -> usize {
        self.0.load(Relaxed)
    }
}

pub(super) struct Parent<T> {
    pub position: T,
    /// Where its rank changes are among those of all the [`Parents`].
    pub changes: Range<u32>,
}

/// A batch of expanded positions. It is freed once no child of theirs is waiting.
pub(super) struct Parents<T> {
    positions: Vec<Parent<T>>,
    changes: Vec<RankChange>,
    live: LiveCount,
}

impl<T> Parents<T> {
    pub(super) fn new(
        positions: Vec<Parent<T>>,
        changes: Vec<RankChange>,
        live: &LiveCount,
    ) -> Arc<Self> {
        live.0.fetch_add(positions.capacity(), Relaxed);
        Arc::new(Self { positions, changes, live: live.clone() })
    }

    #[inline(always)]
    pub(super) fn get(&self, index: u16) -> (&T, &[RankChange]) {
        let Parent { position, changes } = &self.positions[usize::from(index)];
        (position, &self.changes[changes.start as usize..changes.end as usize])
    }
}

impl<T> Drop for Parents<T> {
    fn drop(&mut self) {
        self.live.0.fetch_sub(self.positions.capacity(), Relaxed);
    }
}

//! Expanded positions, stored a few dozen at a time because an allocation for each is slow.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How much a move changed the rank when it was last tried, in this position or an ancestor.
#[derive(Clone, Copy)]
pub(super) struct RankChange {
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

/// A batch of expanded positions. It is freed once no child of theirs is waiting.
pub(super) struct Parents<T> {
    /// Each with the range of its changes.
    positions: Vec<(T, u32, u32)>,
    changes: Vec<RankChange>,
    live: LiveCount,
}

impl<T> Parents<T> {
    /// `positions` come with the range of their `changes`.
    pub(super) fn new(
        positions: Vec<(T, u32, u32)>,
        changes: Vec<RankChange>,
        live: &LiveCount,
    ) -> Arc<Self> {
        live.0.fetch_add(positions.capacity(), Relaxed);
        Arc::new(Self { positions, changes, live: live.clone() })
    }

    #[inline(always)]
    pub(super) fn get(&self, index: u16) -> (&T, &[RankChange]) {
        let (position, start, end) = &self.positions[usize::from(index)];
        (position, &self.changes[*start as usize..*end as usize])
    }
}

impl<T> Drop for Parents<T> {
    fn drop(&mut self) {
        self.live.0.fetch_sub(self.positions.capacity(), Relaxed);
    }
}

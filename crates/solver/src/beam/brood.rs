//! Expanded positions, stored a few dozen at a time because an allocation for each is slow.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How much a move changed the rank when it was last tried, in this position or an ancestor.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub id: u16,
    pub change: i16,
}

/// The number of positions in all the broods that are alive.
#[derive(Clone, Default)]
pub(super) struct Census(Arc<AtomicUsize>);

impl Census {
    pub(super) fn count(&self) -> usize {
        self.0.load(Relaxed)
    }
}

/// It lives for as long as a child of one of its positions is waiting.
pub(super) struct Brood<T> {
    /// Each with the range of its notes.
    positions: Vec<(T, u32, u32)>,
    notes: Vec<Note>,
    census: Census,
}

impl<T> Brood<T> {
    /// `positions` come with the range of their `notes`.
    pub(super) fn new(
        positions: Vec<(T, u32, u32)>,
        notes: Vec<Note>,
        census: &Census,
    ) -> Arc<Self> {
        census.0.fetch_add(positions.capacity(), Relaxed);
        Arc::new(Self { positions, notes, census: census.clone() })
    }

    #[inline(always)]
    pub(super) fn get(&self, index: u16) -> (&T, &[Note]) {
        let (position, start, end) = &self.positions[usize::from(index)];
        (position, &self.notes[*start as usize..*end as usize])
    }
}

impl<T> Drop for Brood<T> {
    fn drop(&mut self) {
        self.census.0.fetch_sub(self.positions.capacity(), Relaxed);
    }
}

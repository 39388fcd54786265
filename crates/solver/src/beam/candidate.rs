//! The positions that wait to be expanded, and how each was reached.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::Action;

/// The parent of a root, which is past the end of any list of steps.
const NO_PARENT: u32 = u32::MAX;

/// How a position was reached: the place of its parent in the beam's list of steps, and the move
/// from there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub parent: u32,
    pub action: Action,
}

/// A way to end the game, and its score.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub score: i32,
    pub step: Step,
}

impl Ending {
    /// The earlier one wins a tie.
    pub(super) fn better(earlier: Option<Self>, later: Option<Self>) -> Option<Self> {
        match (earlier, later) {
            (Some(earlier), Some(later)) if later.score > earlier.score => Some(later),
            _ => earlier.or(later),
        }
    }
}

/// A position that waits in a layer. Most are never expanded, so it is kept as a move from its
/// parent.
pub(super) struct Candidate<T> {
    pub parents: Arc<Parents<T>>,
    /// Its parent's index in `parents`.
    pub parent: u16,
    pub step: Step,
    pub score: i32,
    /// The score so far plus the value of the position.
    pub rank: i32,
    /// The rank that it lost because similar positions rank higher.
    pub penalty: i32,
    pub hash: u64,
    /// Similar positions share it.
    pub group: u32,
}

impl<T> Candidate<T> {
    pub(super) fn root(position: T, live: &LiveCount) -> Self {
        Self {
            parents: Parents::new(vec![Parent { position, changes: 0..0 }], Vec::new(), live),
            parent: 0,
            step: Step { parent: NO_PARENT, action: Action::NONE },
            score: 0,
            rank: 0,
            penalty: 0,
            hash: 0,
            group: 0,
        }
    }
}

/// What expanding a run of positions gave.
pub(super) struct Expanded<T> {
    /// Each with its layer.
    pub candidates: Vec<(usize, Candidate<T>)>,
    pub best: Option<Ending>,
    /// The number of children that were ranked.
    pub ranked: usize,
    /// Whether the puzzle left any move out.
    pub pruned: bool,
}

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

/// Expanded positions, stored a few dozen at a time because an allocation for each is slow. They
/// are freed once no child of theirs is waiting.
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

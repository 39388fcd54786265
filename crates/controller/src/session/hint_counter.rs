//! Counts the hints of one record.

use model::record::{Facts, Header};

/// Whether the next hint adds to the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HintCounter {
    Ready,
    /// This position has had its hint, and asking again is no other.
    JustCounted,
    /// The hints of this record are not counted.
    Off,
}

impl HintCounter {
    /// For a game without hints of its own. A pipe counts none, so that its record keeps its format.
    pub(super) fn new(keeps_scores: bool) -> Self {
        if keeps_scores { Self::Ready } else { Self::Off }
    }

    /// For the game of `header`, which may have had hints before.
    pub(super) fn resume(header: &Header, keeps_scores: bool) -> Self {
        if header.facts.hints_taken > 0 {
            Self::Ready
        } else if header.progress.used_hints {
            // A count that started now would be too low.
            Self::Off
        } else {
            Self::new(keeps_scores)
        }
    }

    pub(super) fn count(&mut self, facts: &mut Facts) {
        if *self == Self::Ready {
            facts.hints_taken = facts.hints_taken.saturating_add(1);
            *self = Self::JustCounted;
        }
    }

    pub(super) fn position_changed(&mut self) {
        if *self == Self::JustCounted {
            *self = Self::Ready;
        }
    }
}

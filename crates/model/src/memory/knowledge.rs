//! What a player who forgets nothing knows at the start of a turn, as far as it matters for the odds.
//!
//! ```text
//! 1 2 * *     The 1 and the 2 have been seen once, so two pairs are known.
//! * * * *     Of the six unseen cards, two are their partners, and four make two fresh pairs.
//! ```
//!
//! A pair of which both cards have been seen has no part in it, because the next turn takes it.

use super::MemoryBoard;

/// The pairs on the largest board.
pub(super) const MAX_PAIRS: usize = MemoryBoard::MAX_SIDE.pow(2) / 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Knowledge {
    /// The pairs of which no card has been seen.
    pub(super) fresh: usize,
    /// The pairs of which one card has been seen.
    pub(super) known: usize,
}

impl Knowledge {
    /// Every state with 1 to `max_pairs` pairs, each after all those that a turn can lead to from it.
    pub(super) fn all(max_pairs: usize) -> impl Iterator<Item = Self> {
        let with_fresh =
            move |fresh| (0..=max_pairs - fresh).map(move |known| Self { fresh, known });
        (0..=max_pairs).flat_map(with_fresh).filter(|state| state.fresh + state.known > 0)
    }

    /// The unseen cards of fresh pairs.
    pub(super) fn fresh_cards(self) -> f64 {
        2.0 * self.fresh as f64
    }

    /// The unseen cards of known pairs.
    pub(super) fn partner_cards(self) -> f64 {
        self.known as f64
    }

    pub(super) fn unseen_cards(self) -> f64 {
        self.fresh_cards() + self.partner_cards()
    }

    /// The cards that are unseen once one more is turned. It is at least 1, to be divided by.
    pub(super) fn other_unseen_cards(self) -> f64 {
        (self.unseen_cards() - 1.0).max(1.0)
    }

    /// With one fresh pair fewer; `None` if there is none.
    pub(super) fn without_fresh_pair(self) -> Option<Self> {
        Some(Self { fresh: self.fresh.checked_sub(1)?, ..self })
    }

    /// With `pairs` known pairs fewer; `None` if there are not so many.
    pub(super) fn without_known_pairs(self, pairs: usize) -> Option<Self> {
        Some(Self { known: self.known.checked_sub(pairs)?, ..self })
    }

    /// After one card each of `pairs` fresh pairs is seen; `None` if there are not so many.
    pub(super) fn after_seeing_fresh(self, pairs: usize) -> Option<Self> {
        Some(Self { fresh: self.fresh.checked_sub(pairs)?, known: self.known + pairs })
    }
}

/// A value for each state of knowledge.
pub(super) struct ByKnowledge<T> {
    /// By the fresh pairs, and then by the known ones.
    values: Vec<Vec<T>>,
}

impl<T: Copy + Default> ByKnowledge<T> {
    /// The default value for every state with up to `max_pairs` pairs.
    pub(super) fn new(max_pairs: usize) -> Self {
        Self { values: vec![vec![T::default(); max_pairs + 1]; max_pairs + 1] }
    }

    pub(super) fn get(&self, state: Knowledge) -> T {
        self.values[state.fresh][state.known]
    }

    /// A state that cannot be is reached with a chance of zero, so any value will do for it.
    pub(super) fn get_or_default(&self, state: Option<Knowledge>) -> T {
        match state {
            Some(state) => self.get(state),
            None => T::default(),
        }
    }

    pub(super) fn set(&mut self, state: Knowledge, value: T) {
        self.values[state.fresh][state.known] = value;
    }
}

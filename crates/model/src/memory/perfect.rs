//! What a player who forgets nothing knows, and the turns that such a player needs.
//!
//! ```text
//! 1 2 * *     The 1 and the 2 have been seen once, so two pairs are known.
//! * * * *     Of the six unseen cards, two are their partners, and four make two fresh pairs.
//! ```
//!
//! A pair of which both cards have been seen has no part in it, because the next turn takes it.

use super::{FirstCard, MemoryBoard};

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

/// The average number of turns for a player who forgets nothing and chooses best.
/// More pairs than a board can hold count as the most that it can.
///
/// ```
/// use model::memory::{FirstCard, perfect_turns};
///
/// assert_eq!(format!("{:.2}", perfect_turns(8, FirstCard::Shown)), "12.39");
/// assert_eq!(format!("{:.2}", perfect_turns(8, FirstCard::Hidden)), "15.00");
/// ```
pub fn perfect_turns(pairs: usize, first_card: FirstCard) -> f64 {
    let pairs = pairs.min(MAX_PAIRS);
    let mut turns = TurnsNeeded(ByKnowledge::new(pairs));
    for state in Knowledge::all(pairs) {
        let later_turns = turns.after_best_turn(state, first_card);
        turns.0.set(state, 1.0 + later_turns);
    }
    turns.0.get(Knowledge { fresh: pairs, known: 0 })
}

/// The average number of turns that are still needed from each state.
///
/// Each `after_` method gives the turns that are needed after this one. It weighs what may happen by
/// the number of cards with which it does. If a miss shows the second card of a known pair, taking
/// that pair costs one more turn, which is counted here.
struct TurnsNeeded(ByKnowledge<f64>);

impl TurnsNeeded {
    fn at(&self, state: Option<Knowledge>) -> f64 {
        self.0.get_or_default(state)
    }

    fn after_best_turn(&self, state: Knowledge, first_card: FirstCard) -> f64 {
        match first_card {
            FirstCard::Shown => self.after_shown_card(state),
            FirstCard::Hidden if state.known == 0 => self.after_two_unseen_cards(state),
            FirstCard::Hidden => {
                self.after_two_unseen_cards(state).min(self.after_unseen_and_known_card(state))
            }
        }
    }

    /// An unseen card is turned and shows. If its partner is known, the pair is taken.
    fn after_shown_card(&self, state: Knowledge) -> f64 {
        let is_partner = state.partner_cards() * self.at(state.without_known_pairs(1));
        let is_fresh = state.fresh_cards() * self.after_fresh_then_unseen(state);
        (is_partner + is_fresh) / state.unseen_cards()
    }

    /// Two unseen cards are turned together.
    fn after_two_unseen_cards(&self, state: Knowledge) -> f64 {
        let first_is_partner = state.partner_cards() * self.after_partner_then_unseen(state);
        let first_is_fresh = state.fresh_cards() * self.after_fresh_then_unseen(state);
        (first_is_partner + first_is_fresh) / state.unseen_cards()
    }

    /// An unseen card is turned together with a known one, in the hope that they match.
    fn after_unseen_and_known_card(&self, state: Knowledge) -> f64 {
        let matches = self.at(state.without_known_pairs(1));
        let is_other_partner = (state.partner_cards() - 1.0) * (1.0 + matches);
        let is_fresh = state.fresh_cards() * self.at(state.after_seeing_fresh(1));
        (matches + is_other_partner + is_fresh) / state.unseen_cards()
    }

    /// The first card was of a fresh pair, and the second is unseen.
    fn after_fresh_then_unseen(&self, state: Knowledge) -> f64 {
        let matches = self.at(state.without_fresh_pair());
        // One known pair goes and the first card's becomes known, so again there is one fresh pair fewer.
        let is_partner = state.partner_cards() * (1.0 + matches);
        let is_other_fresh = (state.fresh_cards() - 2.0) * self.at(state.after_seeing_fresh(2));
        (matches + is_partner + is_other_fresh) / state.other_unseen_cards()
    }

    /// The hidden first card was the partner of a known one, and the second is unseen: a sure miss.
    fn after_partner_then_unseen(&self, state: Knowledge) -> f64 {
        let is_other_partner =
            (state.partner_cards() - 1.0) * (2.0 + self.at(state.without_known_pairs(2)));
        let is_fresh = state.fresh_cards() * (1.0 + self.at(state.without_fresh_pair()));
        (is_other_partner + is_fresh) / state.other_unseen_cards()
    }
}

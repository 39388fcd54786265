//! The turns that perfect memory needs.

use super::FirstCard;
use super::knowledge::{ByKnowledge, Knowledge, MAX_PAIRS};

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

//! The best play for two players who forget nothing, after Zwick and Paterson, "The memory game"
//! (1993). Here nobody may pass by turning two known cards, and a known pair is always taken.
//!
//! With no pair to take, a turn starts with an unseen card, and the only choice is the second card.
//! A *bold* turn takes another unseen one, which may match, but may show the other player a pair.
//! A *safe* turn takes a known one, which shows nothing new.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use super::FirstCard;
use super::perfect::{ByKnowledge, Knowledge, MAX_PAIRS};

/// The best turn in each state of knowledge.
///
/// A *lead* is how many more of the remaining pairs the player to move will take than the other, on
/// average. After a match, that is 1 and the lead in the new state, because the player goes on. After
/// a miss, it is minus the lead of the other player, who first takes any pair that the miss showed.
/// What may happen is weighed by the number of cards with which it does.
pub(super) struct Strategy {
    first_card: FirstCard,
    choices: ByKnowledge<Choice>,
}

#[derive(Clone, Copy, Default)]
struct Choice {
    lead: f64,
    /// Whether a first card without a known partner is best followed by a known card.
    plays_safe: bool,
}

impl Strategy {
    /// It is worked out once, when it is first needed.
    pub(super) fn get(first_card: FirstCard) -> &'static Self {
        static SHOWN: LazyLock<Strategy> = LazyLock::new(|| Strategy::new(FirstCard::Shown));
        static HIDDEN: LazyLock<Strategy> = LazyLock::new(|| Strategy::new(FirstCard::Hidden));
        match first_card {
            FirstCard::Shown => &SHOWN,
            FirstCard::Hidden => &HIDDEN,
        }
    }

    /// Whether to turn a known card second, given what was known when the turn began.
    pub(super) fn plays_safe(&self, state: Knowledge) -> bool {
        self.choices.get(state).plays_safe
    }

    fn new(first_card: FirstCard) -> Self {
        let mut strategy = Self { first_card, choices: ByKnowledge::new(MAX_PAIRS) };
        for state in Knowledge::all(MAX_PAIRS) {
            let choice = strategy.best_choice(state);
            strategy.choices.set(state, choice);
        }
        strategy
    }

    fn best_choice(&self, state: Knowledge) -> Choice {
        let bold = Choice { lead: self.bold_lead(state), plays_safe: false };
        let safe = Choice { lead: self.safe_lead(state), plays_safe: true };
        let has_known_card = state.known > 0;
        let has_second_unseen_card = state.unseen_cards() >= 2.0;
        if has_known_card && (!has_second_unseen_card || safe.lead > bold.lead) {
            safe
        } else {
            bold
        }
    }

    fn lead(&self, state: Option<Knowledge>) -> f64 {
        self.choices.get_or_default(state).lead
    }

    /// The lead of a player who takes a known pair.
    fn lead_with_known_pair(&self, state: Knowledge) -> f64 {
        1.0 + self.lead(state.without_known_pairs(1))
    }

    /// The lead of a player who takes a fresh pair. It is the same for one who takes a known pair
    /// after a miss that also showed a fresh card, because that card's pair is known in its place.
    fn lead_with_fresh_pair(&self, state: Knowledge) -> f64 {
        1.0 + self.lead(state.without_fresh_pair())
    }

    fn bold_lead(&self, state: Knowledge) -> f64 {
        let after_partner = match self.first_card {
            // The player sees it, and takes the pair instead.
            FirstCard::Shown => self.lead_with_known_pair(state),
            FirstCard::Hidden => self.lead_after_partner_then_unseen(state),
        };
        let first_is_partner = state.partner_cards() * after_partner;
        let first_is_fresh = state.fresh_cards() * self.lead_after_fresh_then_unseen(state);
        (first_is_partner + first_is_fresh) / state.unseen_cards()
    }

    fn safe_lead(&self, state: Knowledge) -> f64 {
        let after_partner = match self.first_card {
            FirstCard::Shown => self.lead_with_known_pair(state),
            FirstCard::Hidden => self.lead_after_partner_then_known(state),
        };
        let first_is_partner = state.partner_cards() * after_partner;
        let first_is_fresh = state.fresh_cards() * -self.lead(state.after_seeing_fresh(1));
        (first_is_partner + first_is_fresh) / state.unseen_cards()
    }

    /// The first card was of a fresh pair, and the second is unseen.
    fn lead_after_fresh_then_unseen(&self, state: Knowledge) -> f64 {
        let matches = self.lead_with_fresh_pair(state);
        let is_partner = state.partner_cards() * -self.lead_with_fresh_pair(state);
        let is_other_fresh = (state.fresh_cards() - 2.0) * -self.lead(state.after_seeing_fresh(2));
        (matches + is_partner + is_other_fresh) / state.other_unseen_cards()
    }

    /// The hidden first card was the partner of a known one, and the second is unseen: a sure miss.
    fn lead_after_partner_then_unseen(&self, state: Knowledge) -> f64 {
        let lead_with_two_pairs = 2.0 + self.lead(state.without_known_pairs(2));
        let is_other_partner = (state.partner_cards() - 1.0) * -lead_with_two_pairs;
        let is_fresh = state.fresh_cards() * -self.lead_with_fresh_pair(state);
        (is_other_partner + is_fresh) / state.other_unseen_cards()
    }

    /// The hidden first card was the partner of a known one, and the second is any known card.
    fn lead_after_partner_then_known(&self, state: Knowledge) -> f64 {
        let known_cards = state.known as f64;
        let matches = self.lead_with_known_pair(state);
        let is_another = (known_cards - 1.0) * -self.lead_with_known_pair(state);
        (matches + is_another) / known_cards.max(1.0)
    }
}

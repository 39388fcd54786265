//! The best play for two players who forget nothing, after Zwick and Paterson, "The memory game"
//! (1993). Here nobody may pass by turning two known cards, and a known pair is always taken.

use std::sync::LazyLock;

use super::{FirstCard, MemoryBoard};

const MAX_PAIRS: usize = MemoryBoard::MAX_SIDE.pow(2) / 2;

/// One choice for each state of knowledge: by the pairs with no card seen (`fresh`), and then by
/// those with one card seen (`known`).
pub(super) struct Strategy(Vec<Vec<Choice>>);

#[derive(Clone, Copy, Default)]
struct Choice {
    /// The pairs by which the player to move will lead, on average.
    lead: f64,
    /// Whether a first card without a known partner is best followed by a known card.
    plays_safe: bool,
}

impl Strategy {
    pub(super) fn get(first_card: FirstCard) -> &'static Self {
        static SHOWN: LazyLock<Strategy> = LazyLock::new(|| Strategy::new(FirstCard::Shown));
        static HIDDEN: LazyLock<Strategy> = LazyLock::new(|| Strategy::new(FirstCard::Hidden));
        if first_card == FirstCard::Shown { &SHOWN } else { &HIDDEN }
    }

    fn new(first_card: FirstCard) -> Self {
        let mut table = Self(vec![vec![Choice::default(); MAX_PAIRS + 1]; MAX_PAIRS + 1]);
        for fresh in 0..=MAX_PAIRS {
            for known in usize::from(fresh == 0)..=MAX_PAIRS - fresh {
                let [bold, safe] = table.leads(fresh, known, first_card);
                let plays_safe = known > 0 && safe > bold;
                table.0[fresh][known] =
                    Choice { lead: if plays_safe { safe } else { bold }, plays_safe };
            }
        }
        table
    }

    /// Whether to turn a known card second, given what was known when the turn began.
    pub(super) fn plays_safe(&self, fresh: usize, known: usize) -> bool {
        self.0[fresh][known].plays_safe
    }

    /// The lead after a turn whose second card is new, and after one whose second card is known.
    fn leads(&self, fresh: usize, known: usize, first_card: FirstCard) -> [f64; 2] {
        // A state below zero is reached only with a chance of zero.
        let then = |less_fresh: usize, more_known: isize| {
            let state = fresh.checked_sub(less_fresh).zip(known.checked_add_signed(more_known));
            state.map_or(0.0, |(fresh, known)| self.0[fresh][known].lead)
        };
        let (strangers, partners) = (2.0 * fresh as f64, known as f64);
        let (unseen, others) = (strangers + partners, (strangers + partners - 1.0).max(1.0));
        // Whoever takes a pair goes on, and a pair that a miss reveals goes to the other player.
        let (take_known, take_fresh) = (1.0 + then(0, -1), 1.0 + then(1, 0));
        let stranger_then_new =
            (take_fresh - partners * take_fresh - (strangers - 2.0) * then(2, 2)) / others;
        let [partner_then_new, partner_then_known] = match first_card {
            FirstCard::Shown => [take_known; 2],
            FirstCard::Hidden => [
                -((partners - 1.0) * (2.0 + then(0, -2)) + strangers * take_fresh) / others,
                (take_known - (partners - 1.0) * take_known) / partners.max(1.0),
            ],
        };
        let bold = (partners * partner_then_new + strangers * stranger_then_new) / unseen;
        let safe = (partners * partner_then_known - strangers * then(1, 1)) / unseen;
        // The last unseen card has no new card to go with it.
        if unseen < 2.0 { [f64::MIN, safe] } else { [bold, safe] }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// For each pair in play, how many of its cards have been seen.
    type Pairs = Vec<u8>;
    /// A card: its pair, and whether it has been seen.
    type Card = (usize, bool);

    /// Tries every first and second card, except two seen ones that do not match.
    struct BruteForce(FirstCard, HashMap<Pairs, f64>);

    impl BruteForce {
        fn lead(&mut self, mut pairs: Pairs) -> f64 {
            pairs.sort_unstable();
            if let Some(&lead) = self.1.get(&pairs).or(pairs.is_empty().then_some(&0.0)) {
                return lead;
            }
            let cards = pairs.iter().enumerate();
            let cards: Vec<_> =
                cards.flat_map(|(pair, &seen)| [(pair, seen > 0), (pair, seen > 1)]).collect();
            let leads = choices(&cards, None)
                .into_iter()
                .map(|first| self.after_first(&pairs, &cards, &first));
            let lead = leads.fold(f64::MIN, f64::max);
            self.1.insert(pairs, lead);
            lead
        }

        fn after_first(&mut self, pairs: &Pairs, cards: &[Card], firsts: &[usize]) -> f64 {
            // One row for each card that the first may turn out to be, and one column for each second.
            let mut row = |&first: &usize| -> Vec<f64> {
                let mean = |seconds: Vec<usize>| {
                    let leads = seconds
                        .iter()
                        .map(|&second| self.turn(pairs, [cards[first], cards[second]]));
                    leads.sum::<f64>() / seconds.len() as f64
                };
                choices(cards, Some(first)).into_iter().map(mean).collect()
            };
            let rows: Vec<_> = firsts.iter().map(&mut row).collect();
            let best = |leads: Vec<f64>| leads.into_iter().fold(f64::MIN, f64::max);
            let total = match self.0 {
                FirstCard::Shown => rows.into_iter().map(best).sum(),
                FirstCard::Hidden => best(
                    (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col]).sum()).collect(),
                ),
            };
            total / firsts.len() as f64
        }

        fn turn(&mut self, pairs: &Pairs, [a, b]: [Card; 2]) -> f64 {
            let mut pairs = pairs.clone();
            if a.0 == b.0 {
                pairs.remove(a.0);
                return 1.0 + self.lead(pairs);
            }
            pairs[a.0] += u8::from(!a.1);
            pairs[b.0] += u8::from(!b.1);
            if a.1 && b.1 { f64::MIN } else { -self.lead(pairs) }
        }
    }

    /// Each seen card is a choice, and all the unseen ones together are one.
    fn choices(cards: &[Card], except: Option<usize>) -> Vec<Vec<usize>> {
        let others = (0..cards.len()).filter(|&card| Some(card) != except);
        let (seen, unseen): (Vec<_>, Vec<_>) = others.partition(|&card| cards[card].1);
        let choices = seen.into_iter().map(|card| vec![card]).chain([unseen]);
        choices.filter(|choice| !choice.is_empty()).collect()
    }

    #[test]
    fn the_table_agrees_with_brute_force() {
        for (first_card, most) in [(FirstCard::Shown, 8), (FirstCard::Hidden, 3)] {
            let mut brute_force = BruteForce(first_card, HashMap::new());
            for (fresh, known) in
                (0..=most).flat_map(|fresh| (0..=most - fresh).map(move |known| (fresh, known)))
            {
                let exact = brute_force.lead([vec![0; fresh], vec![1; known]].concat());
                let lead = Strategy::get(first_card).0[fresh][known].lead;
                assert!(
                    (lead - exact).abs() < 1e-9,
                    "{first_card} {fresh} {known}: {lead} {exact}"
                );
            }
        }
    }
}

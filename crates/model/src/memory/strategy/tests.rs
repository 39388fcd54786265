//! The strategy's formulas, against a search of every turn.

use std::collections::HashMap;

use super::{FirstCard, Knowledge, Strategy};

/// For each pair in play, how many of its cards have been seen.
type Pairs = Vec<u8>;

#[derive(Clone, Copy)]
struct Card {
    /// An index into [`Pairs`].
    pair: usize,
    is_seen: bool,
}

/// What a player can choose to turn: indices of cards that cannot be told apart.
type Choice = Vec<usize>;

/// Tries every first and second card, except two seen ones that do not match.
struct BruteForce {
    first_card: FirstCard,
    leads: HashMap<Pairs, f64>,
}

impl BruteForce {
    /// The lead of the player to move, with the best play on both sides.
    fn lead(&mut self, mut pairs: Pairs) -> f64 {
        if pairs.is_empty() {
            return 0.0;
        }
        pairs.sort_unstable();
        if let Some(&lead) = self.leads.get(&pairs) {
            return lead;
        }
        let cards = cards(&pairs);
        let mut best = f64::MIN;
        for first in choices(&cards, None) {
            best = best.max(self.lead_after_choosing(&pairs, &cards, &first));
        }
        self.leads.insert(pairs, best);
        best
    }

    /// The lead if the first card is any one of `firsts`, and the second is chosen best.
    fn lead_after_choosing(&mut self, pairs: &Pairs, cards: &[Card], firsts: &Choice) -> f64 {
        // One row for each card that the first may turn out to be, and one column for each second.
        let rows: Vec<_> =
            firsts.iter().map(|&first| self.leads_by_second(pairs, cards, first)).collect();
        let total = match self.first_card {
            // The player sees which row it is, and then chooses a column.
            FirstCard::Shown => rows.iter().map(|row| highest(row.iter().copied())).sum(),
            // The player chooses one column for all rows.
            FirstCard::Hidden => {
                let column_total = |col: usize| rows.iter().map(|row| row[col]).sum();
                highest((0..rows[0].len()).map(column_total))
            }
        };
        total / firsts.len() as f64
    }

    /// The average lead with each choice of a second card.
    fn leads_by_second(&mut self, pairs: &Pairs, cards: &[Card], first: usize) -> Vec<f64> {
        let mut leads = Vec::new();
        for seconds in choices(cards, Some(first)) {
            let mut total = 0.0;
            for &second in &seconds {
                total += self.lead_after_turn(pairs, cards[first], cards[second]);
            }
            leads.push(total / seconds.len() as f64);
        }
        leads
    }

    fn lead_after_turn(&mut self, pairs: &Pairs, first: Card, second: Card) -> f64 {
        let mut pairs = pairs.clone();
        if first.pair == second.pair {
            pairs.remove(first.pair);
            return 1.0 + self.lead(pairs);
        }
        if first.is_seen && second.is_seen {
            // That would be a pass, which is not allowed.
            return f64::MIN;
        }
        for card in [first, second] {
            if !card.is_seen {
                pairs[card.pair] += 1;
            }
        }
        -self.lead(pairs)
    }
}

fn cards(pairs: &Pairs) -> Vec<Card> {
    let mut cards = Vec::new();
    for (pair, &seen) in pairs.iter().enumerate() {
        cards.push(Card { pair, is_seen: seen >= 1 });
        cards.push(Card { pair, is_seen: seen == 2 });
    }
    cards
}

/// Each seen card is a choice, and all the unseen ones together are one.
fn choices(cards: &[Card], except: Option<usize>) -> Vec<Choice> {
    let others = (0..cards.len()).filter(|&card| Some(card) != except);
    let (seen, unseen): (Vec<_>, Vec<_>) = others.partition(|&card| cards[card].is_seen);
    let mut choices: Vec<_> = seen.into_iter().map(|card| vec![card]).collect();
    if !unseen.is_empty() {
        choices.push(unseen);
    }
    choices
}

fn highest(leads: impl Iterator<Item = f64>) -> f64 {
    leads.fold(f64::MIN, f64::max)
}

fn check_against_brute_force(first_card: FirstCard, max_pairs: usize) {
    let mut brute_force = BruteForce { first_card, leads: HashMap::new() };
    for fresh in 0..=max_pairs {
        for known in 0..=max_pairs - fresh {
            let state = Knowledge { fresh, known };
            let exact = brute_force.lead([vec![0; fresh], vec![1; known]].concat());
            let lead = Strategy::get(first_card).choices.get(state).lead;
            assert!((lead - exact).abs() < 1e-9, "{state:?}: {lead}, not {exact}");
        }
    }
}

#[test]
fn with_the_first_card_shown_the_table_agrees_with_brute_force() {
    check_against_brute_force(FirstCard::Shown, 8);
}

#[test]
fn with_the_first_card_hidden_the_table_agrees_with_brute_force() {
    check_against_brute_force(FirstCard::Hidden, 3);
}

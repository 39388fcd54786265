//! The turns that perfect memory needs.

use super::{FirstCard, MemoryBoard};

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
    let pairs = pairs.min(MemoryBoard::MAX_SIDE.pow(2) / 2);
    let mut turns = Turns(vec![vec![0.0; pairs + 3]; pairs + 1]);
    for fresh in 0..=pairs {
        for known in 0..=pairs - fresh {
            if fresh + known > 0 {
                turns.0[fresh][known] = 1.0 + turns.after_best_turn(fresh, known, first_card);
            }
        }
    }
    turns.0[pairs][0]
}

/// The turns still needed, by the pairs with no card seen (`fresh`) and with one seen (`known`).
/// A pair with both seen costs one turn, which is counted when it appears.
struct Turns(Vec<Vec<f64>>);

impl Turns {
    fn after_best_turn(&self, fresh: usize, known: usize, first_card: FirstCard) -> f64 {
        let (f, k) = (fresh as f64, known as f64);
        let unseen = 2.0 * f + k;
        // A state below zero is reached only with a chance of zero.
        let then = |less_fresh: usize, more_known: isize| {
            let state = fresh.checked_sub(less_fresh).zip(known.checked_add_signed(more_known));
            state.map_or(0.0, |(fresh, known)| self.0[fresh][known])
        };
        let second = (unseen - 1.0).max(1.0);
        // The first card is fresh; the second is its partner, a known card's partner, or fresh too.
        let after_fresh =
            (then(1, 0) + k * (1.0 + then(1, 0)) + (2.0 * f - 2.0) * then(2, 2)) / second;
        if first_card == FirstCard::Shown {
            return (k * then(0, -1) + 2.0 * f * after_fresh) / unseen;
        }
        let after_known = ((k - 1.0) * (2.0 + then(0, -2)) + 2.0 * f * (1.0 + then(1, 0))) / second;
        let two_unseen = (k * after_known + 2.0 * f * after_fresh) / unseen;
        let with_a_known =
            (then(0, -1) + (k - 1.0) * (1.0 + then(0, -1)) + 2.0 * f * then(1, 1)) / unseen;
        if known == 0 { two_unseen } else { two_unseen.min(with_a_known) }
    }
}

//! Chooses the pairs of a learning game.

use std::cmp::Reverse;

use model::memory::{Deck, Pair};

use super::schedule::Schedule;

/// The `count` pairs of the next game, which the deck must be able to fill.
///
/// One is new while any are left, so that a backlog never stops the deck from moving on.
pub(crate) fn next_pairs(schedule: &Schedule, deck: &Deck, count: usize) -> Vec<Pair> {
    let queues = Queues::new(schedule, deck);
    let chosen = match queues.choose_with_new_pair(deck, count) {
        Some(chosen) => chosen,
        None => deck.choose(queues.all(), count),
    };
    chosen.into_iter().map(|index| deck.pair(index)).collect()
}

/// The indices of a deck's pairs, with the most wanted first in each queue.
struct Queues {
    /// Those that are not learned, from the last game back, and then from the longest due.
    due: Vec<usize>,
    /// In the order of the deck, which is often that of a course.
    new: Vec<usize>,
    /// Those that are not due, from the longest unplayed. They only fill the board.
    resting: Vec<usize>,
}

impl Queues {
    fn new(schedule: &Schedule, deck: &Deck) -> Self {
        let mut unlearned = Vec::new();
        let mut to_review = Vec::new();
        let mut new = Vec::new();
        let mut resting = Vec::new();
        for (index, place) in schedule.places_in(deck).enumerate() {
            match place {
                None => new.push(index),
                Some(place) if !place.is_learned() => unlearned.push((index, place)),
                Some(place) if schedule.is_due(place) => to_review.push((index, place)),
                Some(place) => resting.push((index, place)),
            }
        }
        unlearned.sort_by_key(|(_, place)| (Reverse(place.last_lesson), place.last_mark));
        to_review.sort_by_key(|(_, place)| place.due);
        resting.sort_by_key(|(_, place)| place.last_lesson);
        Self {
            due: unlearned.into_iter().chain(to_review).map(|(index, _)| index).collect(),
            new,
            resting: resting.into_iter().map(|(index, _)| index).collect(),
        }
    }

    fn all(&self) -> impl Iterator<Item = usize> {
        self.due.iter().chain(&self.new).chain(&self.resting).copied()
    }

    /// `None` if no new pair is left, or none can be in a game of `count` pairs.
    fn choose_with_new_pair(&self, deck: &Deck, count: usize) -> Option<Vec<usize>> {
        let others = count.checked_sub(1)?;
        // A new pair pushes out a due one that shares a face with it, so such pairs are tried last.
        let due = deck.choose(self.due.iter().copied(), others);
        let (clashing, harmless): (Vec<usize>, Vec<usize>) =
            self.new.iter().partition(|&&new| due.iter().any(|&due| deck.share_a_face(new, due)));
        for new in harmless.into_iter().chain(clashing) {
            let fitting = self.all().filter(|&other| !deck.share_a_face(new, other));
            let mut chosen = deck.choose(fitting, others);
            if chosen.len() == others {
                chosen.push(new);
                return Some(chosen);
            }
        }
        None
    }
}

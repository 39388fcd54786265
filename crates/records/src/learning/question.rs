//! Asking for the back of a pair, among the backs of others.

use std::collections::HashSet;

use decks::PairKey;
use model::memory::{Deck, Pair};
use model::next_seed;

use crate::record::Mark;

const CHOICES: usize = 6;
/// A larger deck is only sampled for wrong choices.
const MAX_CANDIDATES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// An index into the pairs of its game.
    pub index: usize,
    pub pair: Pair,
    /// Backs in a random order, of which only that of `pair` is right.
    pub choices: Vec<String>,
}

/// What a player says to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// An index into its choices.
    Choice(usize),
    DoNotKnow,
    PutAside,
}

impl Question {
    pub fn mark(&self, reply: Reply) -> Mark {
        match reply {
            Reply::Choice(index) if self.choices.get(index) == Some(&self.pair[1]) => Mark::Right,
            Reply::Choice(_) | Reply::DoNotKnow => Mark::Wrong,
            Reply::PutAside => Mark::Aside,
        }
    }
}

/// A question for each of the `asked` pairs, which come with their indices.
pub(super) fn questions(asked: Vec<(usize, Pair)>, deck: &Deck, mut seed: u64) -> Vec<Question> {
    if asked.is_empty() {
        return Vec::new();
    }
    let mut below = |limit: usize| {
        seed = next_seed(seed);
        (seed % limit as u64) as usize
    };
    let related = related_faces(&asked, deck);
    let mut questions = Vec::new();
    for ((index, pair), mut taken) in asked.into_iter().zip(related) {
        let mut candidates: Vec<_> = match deck.pairs() {
            pairs @ ..=MAX_CANDIDATES => (0..pairs).collect(),
            pairs => (0..MAX_CANDIDATES).map(|_| below(pairs)).collect(),
        };
        let mut choices = Vec::new();
        while choices.len() < CHOICES - 1 && !candidates.is_empty() {
            let [_, back] = deck.pair(candidates.swap_remove(below(candidates.len())));
            if taken.insert(face_key(&back)) {
                choices.push(back);
            }
        }
        choices.insert(below(choices.len() + 1), pair[1].clone());
        questions.push(Question { index, pair, choices });
    }
    questions
}

/// For each pair, its own faces and those that the deck pairs with either. None would be a wrong choice.
fn related_faces(asked: &[(usize, Pair)], deck: &Deck) -> Vec<HashSet<PairKey>> {
    let keys: Vec<_> = asked.iter().map(|(_, pair)| PairKey::of(pair)).collect();
    let mut related = vec![HashSet::new(); asked.len()];
    for other in asked.iter().map(|(_, pair)| pair.clone()).chain(deck.iter()) {
        let other_key = PairKey::of(&other);
        for (key, faces) in keys.iter().zip(&mut related) {
            if key.shares_a_face(&other_key) {
                faces.extend(other.iter().map(|face| face_key(face)));
            }
        }
    }
    related
}

/// What all the spellings of one face have in common.
fn face_key(face: &str) -> PairKey {
    PairKey::of(&[face.into(), String::new()])
}

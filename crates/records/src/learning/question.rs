//! Asking for the back of a pair, among the backs of others.

use std::collections::{HashMap, HashSet};

use decks::PairKey;
use model::memory::{Deck, Pair};
use model::next_seed;

use crate::record::Mark;

const CHOICES: usize = 6;
/// A larger deck is only sampled for wrong choices.
const MAX_CANDIDATES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// Its place among the questions of its sitting, from 1, and how many those are.
    pub number: usize,
    pub total: usize,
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

/// A question for each of the `asked` pairs. A back that the player has never seen is easily ruled
/// out, so the wrong choices come first from the pairs that they have `met`, which are indices into `deck`.
pub(super) fn questions(asked: Vec<Pair>, deck: &Deck, met: &[usize], seed: u64) -> Vec<Question> {
    if asked.is_empty() {
        return Vec::new();
    }
    let mut random = Random(seed);
    let partners = partners(&asked, deck);
    let total = asked.len();
    let question = |(number, pair): (usize, Pair)| {
        let key = PairKey::of(&pair);
        let is_related = |back: &String| key.faces().iter().any(|it| partners[it].contains(back));
        let mut candidates = Vec::from_iter(random.sample(met.len()).into_iter().map(|it| met[it]));
        candidates.extend(random.sample(deck.pairs()));
        let mut taken = HashSet::new();
        let is_wrong = |other: &Pair| {
            let back = PairKey::of(other).faces()[1].clone();
            !is_related(&back) && taken.insert(back)
        };
        let wrong = candidates.into_iter().map(|index| deck.pair(index)).filter(is_wrong);
        let mut choices: Vec<_> = wrong.map(|[_, back]| back).take(CHOICES - 1).collect();
        choices.push(pair[1].clone());
        let choices = random.sample(choices.len()).into_iter().map(|it| choices[it].clone());
        Question { number, total, pair, choices: choices.collect() }
    };
    (1..).zip(asked).map(question).collect()
}

/// For each face of the `asked` pairs, itself and those that the deck pairs it with. None would be a wrong choice.
fn partners(asked: &[Pair], deck: &Deck) -> HashMap<String, HashSet<String>> {
    let faces = asked.iter().flat_map(|pair| PairKey::of(pair).faces().clone());
    let mut partners: HashMap<_, _> = faces.map(|face| (face, HashSet::new())).collect();
    for key in deck.iter().map(|pair| PairKey::of(&pair)) {
        for face in key.faces() {
            if let Some(partners) = partners.get_mut(face) {
                partners.extend(key.faces().iter().cloned());
            }
        }
    }
    partners
}

/// It holds the last seed.
struct Random(u64);

impl Random {
    /// The numbers below `count` in a random order or, if they are too many, some of them.
    fn sample(&mut self, count: usize) -> Vec<usize> {
        if count > MAX_CANDIDATES {
            return (0..MAX_CANDIDATES).map(|_| self.below(count)).collect();
        }
        let mut left = Vec::from_iter(0..count);
        (0..count).map(|_| left.swap_remove(self.below(left.len()))).collect()
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0 = next_seed(self.0);
        (self.0 % limit as u64) as usize
    }
}

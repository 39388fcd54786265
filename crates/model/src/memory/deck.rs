//! What the cards show, where that is not their numbers.

use std::fmt;
use std::sync::Arc;

use super::animals::ANIMALS;
use crate::random::SeededRng;
use crate::{SetupError, Size};

/// Which deck a game is played with.
///
/// ```
/// assert_eq!(model::memory::DeckKind::from_name("sums"), Some(model::memory::DeckKind::Sums));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DeckKind {
    /// Each card shows its value.
    #[default]
    Numbers,
    /// `A` pairs with `a`.
    Letters,
    /// Each picture is on two cards.
    Animals,
    /// `3+4` pairs with `7`.
    Sums,
    /// A player's own pairs.
    Own,
}

impl DeckKind {
    /// The decks that need no file.
    pub const BUILT_IN: &'static [Self] =
        &[Self::Numbers, Self::Letters, Self::Animals, Self::Sums];

    /// The name that players type or read.
    pub fn name(self) -> &'static str {
        ["numbers", "letters", "animals", "sums", "own"][self as usize]
    }

    /// The built-in deck that players call `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::BUILT_IN.iter().copied().find(|kind| kind.name() == name)
    }
}

impl fmt::Display for DeckKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The faces of two cards that match: a front and a back, each a line without control codes.
pub type Pair = [String; 2];

/// The pairs that games are dealt from. [`read_deck`](crate::notation::read_deck) makes one of a
/// player's own.
///
/// ```
/// use model::memory::{Deck, DeckKind};
///
/// assert_eq!(Deck::built_in(DeckKind::Letters).pairs(), 26);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    kind: DeckKind,
    /// Empty for numbers and sums, which are made up as they are needed.
    pairs: Arc<[Pair]>,
}

/// The most pairs on a board.
const FULL: usize = super::MemoryBoard::MAX_SIDE.pow(2) / 2;
/// Sums go at least this far, so that small boards differ too.
const LARGEST_EASY_SUM: usize = 12;

impl Deck {
    /// The deck of this kind. [`DeckKind::Own`] gives an empty one.
    pub fn built_in(kind: DeckKind) -> Self {
        let pairs = match kind {
            DeckKind::Letters => {
                ('A'..='Z').zip('a'..='z').map(|(big, small)| [big.into(), small.into()]).collect()
            }
            DeckKind::Animals => {
                ANIMALS.iter().map(|&(picture, _)| [picture.into(), picture.into()]).collect()
            }
            _ => Arc::default(),
        };
        Self { kind, pairs }
    }

    pub(crate) fn own(pairs: Vec<Pair>) -> Self {
        Self { kind: DeckKind::Own, pairs: pairs.into() }
    }

    /// Which deck it is.
    pub fn kind(&self) -> DeckKind {
        self.kind
    }

    /// How many pairs it can deal.
    pub fn pairs(&self) -> usize {
        if matches!(self.kind, DeckKind::Numbers | DeckKind::Sums) {
            FULL
        } else {
            self.pairs.len()
        }
    }

    /// The board that takes the most of its pairs, but no more than `most`. Of equals, the squarest.
    pub fn largest_board(&self, most: usize) -> Option<Size> {
        let side = super::MemoryBoard::MAX_SIDE;
        let sizes = (1..=side)
            .flat_map(|rows| (rows..=side).filter_map(move |cols| Size::new(rows, cols).ok()));
        let fits = |size: &Size| {
            size.cells().is_multiple_of(2) && size.cells() / 2 <= self.pairs().min(most)
        };
        sizes.filter(fits).max_by_key(|size| (size.cells(), size.rows()))
    }

    /// The pairs of one game, chosen by `seed`; none for numbers. A seed's choice is a promise.
    pub(super) fn deal(&self, size: Size, seed: u64) -> Result<Vec<Pair>, SetupError> {
        let (count, rng) = (size.cells() / 2, &mut SeededRng::with_stream(!seed, 1));
        if count > self.pairs() {
            let largest = self.largest_board(FULL).unwrap_or(size);
            return Err(SetupError::TooFewPairs { pairs: self.pairs(), size, largest });
        }
        Ok(match self.kind {
            DeckKind::Numbers => Vec::new(),
            DeckKind::Sums => {
                let answers = sample(count.max(LARGEST_EASY_SUM - 1), count, rng);
                answers.into_iter().map(|answer| sum(answer + 2, rng)).collect()
            }
            _ => sample(self.pairs.len(), count, rng)
                .into_iter()
                .map(|index| self.pairs[index].clone())
                .collect(),
        })
    }
}

/// `count` different numbers below `bound`.
fn sample(bound: usize, count: usize, rng: &mut SeededRng) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..bound).collect();
    (0..count).map(|_| numbers.swap_remove(rng.below(numbers.len()))).collect()
}

fn sum(answer: usize, rng: &mut SeededRng) -> Pair {
    // Where single digits can make the answer, they do.
    let largest = if answer <= 18 { 9.min(answer - 1) } else { answer - 1 };
    let first = answer - largest + rng.below(2 * largest - answer + 1);
    [format!("{first}+{}", answer - first), answer.to_string()]
}

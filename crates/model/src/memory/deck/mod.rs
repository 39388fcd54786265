//! What the cards show, where that is not their numbers.

mod kind;
mod sums;

use std::sync::Arc;

use super::animals::ANIMALS;
use crate::random::SeededRng;
use crate::{SetupError, Size};

pub use kind::DeckKind;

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
        let count = size.cells() / 2;
        if count > self.pairs() {
            let largest = self.largest_board(FULL).unwrap_or(size);
            return Err(SetupError::TooFewPairs { pairs: self.pairs(), size, largest });
        }
        let mut rng = SeededRng::with_stream(!seed, 1);
        Ok(match self.kind {
            DeckKind::Numbers => Vec::new(),
            DeckKind::Sums => sums::deal(count, &mut rng),
            _ => {
                let order = rng.permutation(self.pairs.len());
                order.take(count).map(|index| self.pairs[index].clone()).collect()
            }
        })
    }
}

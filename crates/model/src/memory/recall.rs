//! What a player with perfect memory would know. Values reach it only by being seen.

use std::collections::BTreeMap;

use crate::{Position, Size};

/// The card to pick next, and why.
///
/// ```
/// use model::memory::{FirstCard, MemoryBoard, MemoryGame};
///
/// let mut game = MemoryGame::new(MemoryBoard::default(), FirstCard::Shown);
/// while let Some(hint) = game.hint() {
///     game.pick(hint.card())?;
/// }
/// assert_eq!(game.table().slips(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MemoryHint {
    /// Both cards of a pair have been seen: pick the first, then the second.
    Pair(Position, Position),
    /// This is the partner of the turn's first card.
    Partner(Position),
    /// No pair is known, and this card has not been seen.
    Unseen(Position),
    /// The hidden first card belongs to this card or to one other.
    Guess(Position),
}

impl MemoryHint {
    /// The card to pick.
    pub fn card(self) -> Position {
        match self {
            Self::Pair(at, _) | Self::Partner(at) | Self::Unseen(at) | Self::Guess(at) => at,
        }
    }
}

/// The cards still in play, each with its value if it has been seen.
#[derive(Clone, Debug)]
pub(super) struct Recall(BTreeMap<Position, Option<u16>>);

impl Recall {
    pub(super) fn new(size: Size) -> Self {
        Self(size.positions().map(|at| (at, None)).collect())
    }

    pub(super) fn see(&mut self, at: Position, value: u16) {
        self.0.insert(at, Some(value));
    }

    pub(super) fn remove(&mut self, at: Position) {
        self.0.remove(&at);
    }

    /// The other card of a pair of which both have been seen.
    pub(super) fn partner(&self, at: Position) -> Option<Position> {
        let value = (*self.0.get(&at)?)?;
        self.others(Some(at)).find(|&(_, seen)| seen == Some(value)).map(|(other, _)| other)
    }

    pub(super) fn hint(&self, first: Option<Position>) -> Option<MemoryHint> {
        let known = match first {
            Some(first) => self.partner(first).map(MemoryHint::Partner),
            None => self.0.keys().find_map(|&at| Some(MemoryHint::Pair(at, self.partner(at)?))),
        };
        let unseen: Vec<_> =
            self.others(first).filter(|(_, seen)| seen.is_none()).map(|(at, _)| at).collect();
        let single =
            self.others(first).find(|&(at, seen)| seen.is_some() && self.partner(at).is_none());
        let is_blind = first.is_some_and(|first| self.0.get(&first) == Some(&None));
        known.or(match (&unseen[..], single) {
            ([], Some((at, _))) => Some(MemoryHint::Partner(at)),
            // The last two unseen cards are no pair then, so a guess tells as much and may win.
            ([_], Some((at, _))) if is_blind => Some(MemoryHint::Guess(at)),
            _ => unseen.first().copied().map(MemoryHint::Unseen),
        })
    }

    fn others(&self, except: Option<Position>) -> impl Iterator<Item = (Position, Option<u16>)> {
        self.0.iter().map(|(&at, &seen)| (at, seen)).filter(move |&(at, _)| Some(at) != except)
    }
}

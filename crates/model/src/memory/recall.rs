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

/// What is known of each card that is still in play.
#[derive(Clone, Debug)]
pub(super) struct Recall(BTreeMap<Position, Face>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Face {
    Unseen,
    Seen(u16),
}

impl Recall {
    pub(super) fn new(size: Size) -> Self {
        Self(size.positions().map(|at| (at, Face::Unseen)).collect())
    }

    pub(super) fn see(&mut self, at: Position, value: u16) {
        self.0.insert(at, Face::Seen(value));
    }

    /// Takes a card of a found pair out of play.
    pub(super) fn remove(&mut self, at: Position) {
        self.0.remove(&at);
    }

    /// The other card of a pair of which both have been seen.
    pub(super) fn partner(&self, at: Position) -> Option<Position> {
        let face = *self.0.get(&at)?;
        if face == Face::Unseen {
            return None;
        }
        self.cards_with(face).find(|&other| other != at)
    }

    /// The card to pick after `first`, or at the start of a turn; `None` if no card is left.
    pub(super) fn hint(&self, first: Option<Position>) -> Option<MemoryHint> {
        if let Some(hint) = self.known_pair(first) {
            return Some(hint);
        }
        let is_free = |at: &Position| Some(*at) != first;
        let unseen: Vec<_> = self.cards_with(Face::Unseen).filter(is_free).collect();
        let seen_single = self.seen_singles().find(is_free);
        let is_first_unseen = first.is_some_and(|first| self.0.get(&first) == Some(&Face::Unseen));
        match (&unseen[..], seen_single) {
            // Every other card has been seen, so the one without a partner belongs to the first.
            ([], Some(single)) => Some(MemoryHint::Partner(single)),
            // The last two unseen cards are no pair then, so a guess tells as much and may win.
            ([_], Some(single)) if is_first_unseen => Some(MemoryHint::Guess(single)),
            ([next, ..], _) => Some(MemoryHint::Unseen(*next)),
            ([], None) => None,
        }
    }

    /// The partner of `first` or, at the start of a turn, any pair of which both have been seen.
    fn known_pair(&self, first: Option<Position>) -> Option<MemoryHint> {
        if let Some(first) = first {
            return self.partner(first).map(MemoryHint::Partner);
        }
        for &at in self.0.keys() {
            if let Some(partner) = self.partner(at) {
                return Some(MemoryHint::Pair(at, partner));
            }
        }
        None
    }

    fn cards_with(&self, wanted: Face) -> impl Iterator<Item = Position> {
        self.0.iter().filter(move |&(_, &face)| face == wanted).map(|(&at, _)| at)
    }

    /// The cards that have been seen, and whose partners have not.
    fn seen_singles(&self) -> impl Iterator<Item = Position> {
        let seen = self.0.iter().filter(|&(_, &face)| face != Face::Unseen).map(|(&at, _)| at);
        seen.filter(|&at| self.partner(at).is_none())
    }
}

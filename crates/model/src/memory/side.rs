//! Which card of a pair has its front, and which its back.

use std::collections::BTreeMap;

use super::{DeckKind, MemoryGame, MemoryHint, Side};
use crate::Position;

impl MemoryGame {
    /// The side of the card at `at`, whose pair has this index.
    pub(super) fn side(&self, at: Position, pair_index: usize) -> Side {
        let mut later_cards = self.board.size().positions().filter(|&other| other > at);
        let is_earlier_card = later_cards.any(|other| self.board.matches(at, other));
        // The pairs take turns in which side comes first in reading order, so that the fronts do
        // not gather at the top.
        let back_comes_first = pair_index.is_multiple_of(2);
        if is_earlier_card == back_comes_first { Side::Back } else { Side::Front }
    }

    /// The side of every card, in a game in which the players may know them.
    pub(super) fn known_sides(&self) -> BTreeMap<Position, Side> {
        // The built-in decks are ranked, and must stay as hard as they were. The computer goes by
        // values alone, so people must not know more than it does.
        let has_computer = self.players.as_ref().is_some_and(|players| players.level().is_some());
        // A pair of two equal faces has sides like the rest, or its cards would stand out.
        let has_sides = self.pairs.iter().any(|[front, back]| front != back);
        if self.deck.kind() != DeckKind::Own || has_computer || !has_sides {
            return BTreeMap::new();
        }
        let values = self.distinct_values();
        let side = |at| {
            let index = values.binary_search(&self.board.card(at)?.value()).ok()?;
            Some((at, self.side(at, index)))
        };
        self.board.size().positions().filter_map(side).collect()
    }

    /// A blind second card is one of the other side, where the sides are known.
    pub(super) fn on_other_side(&self, hint: MemoryHint) -> MemoryHint {
        let sides = self.known_sides();
        let Some(first_side) = self.first().and_then(|first| sides.get(&first)) else {
            return hint;
        };
        if sides.get(&hint.card()) != Some(first_side) {
            return hint;
        }
        let is_unseen = |at: &Position| !self.picks().contains(at);
        match sides.iter().find(|&(at, side)| side != first_side && is_unseen(at)) {
            Some((&at, _)) => MemoryHint::Unseen(at),
            None => hint,
        }
    }
}

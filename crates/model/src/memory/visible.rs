//! Works out what the players can see of a game.

use super::{DeckKind, FirstCard, MemoryGame, Pair, Table};
use crate::Position;

impl MemoryGame {
    /// What the player can see.
    pub fn table(&self) -> Table {
        let (first, size) = (self.first(), self.board.size());
        let last_turn = self.picks().last_chunk().copied().filter(|_| self.turn_showing);
        let missed = last_turn.filter(|&[card, _]| !self.board.is_up(card));
        let found = size.positions().filter(|&at| self.board.is_up(at));
        let shown = first.filter(|_| self.first_card == FirstCard::Shown);
        let mut deck: Vec<_> = self.board.cards().iter().map(|card| card.value()).collect();
        deck.sort_unstable();
        deck.dedup();
        let faces = self.values(found.chain(shown).chain(missed.into_iter().flatten()));
        Table {
            size,
            labels: faces.iter().map(|(&at, &value)| (at, self.label(at, value, &deck))).collect(),
            faces,
            all_labels: self.all_labels(&deck),
            most_missed: self.most_missed(&deck),
            deck_kind: self.deck.kind(),
            players: self.players.clone(),
            deck,
            first_card: self.first_card,
            first,
            missed,
            last_turn,
            turns: self.picks().len() / 2,
            pairs_left: self.pairs_left(),
            slips: self.slips,
        }
    }

    /// What the card at `at` shows. Of every other pair, the back comes first in reading order.
    fn label(&self, at: Position, value: u16, values: &[u16]) -> String {
        let index = values.partition_point(|&other| other < value);
        let Some(pair) = self.pairs.get(index) else { return value.to_string() };
        let comes_first =
            self.board.size().positions().any(|other| other > at && self.board.matches(at, other));
        pair[(index + usize::from(comes_first)) % 2].clone()
    }

    fn all_labels(&self, values: &[u16]) -> Vec<String> {
        let mut labels = self.pairs.concat();
        if labels.is_empty() {
            labels = values.iter().map(u16::to_string).collect();
        }
        labels.sort_unstable();
        labels
    }

    fn most_missed(&self, values: &[u16]) -> Vec<(Pair, usize)> {
        if self.deck.kind() != DeckKind::Own || !self.is_game_over() {
            return Vec::new();
        }
        let misses = values.iter().map(|value| self.misses.get(value).copied().unwrap_or(0));
        let mut missed: Vec<_> =
            self.pairs.iter().cloned().zip(misses).filter(|&(_, misses)| misses > 0).collect();
        missed.sort_by_key(|&(_, misses)| std::cmp::Reverse(misses));
        missed
    }
}

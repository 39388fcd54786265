//! Works out what the players can see of a game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{DeckKind, FirstCard, MemoryGame, Pair, Side, Table};
use crate::Position;

/// How one pair of a game has gone so far.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PairResult<'a> {
    /// Its faces.
    pub pair: &'a Pair,
    /// How often it was missed, as in [`Table::most_missed`].
    pub misses: usize,
    /// Whether it has been found.
    pub is_found: bool,
}

impl MemoryGame {
    /// What the player can see.
    pub fn table(&self) -> Table {
        let values = self.distinct_values();
        let faces = self.faces();
        let labels =
            faces.iter().map(|(&at, &value)| (at, self.label(at, value, &values))).collect();
        Table {
            size: self.board.size(),
            faces,
            labels,
            sides: self.known_sides(),
            all_labels: self.all_labels(&values),
            most_missed: self.most_missed(),
            deck_kind: self.deck.kind(),
            players: self.players.clone(),
            values,
            first_card: self.first_card,
            first: self.first(),
            missed: self.missed(),
            last_turn: self.showing_turn(),
            turns: self.picks().len() / 2,
            pairs_left: self.pairs_left(),
            slips: self.slips,
        }
    }

    /// One for each pair, and none if the cards show their numbers.
    pub fn pair_results(&self) -> Vec<PairResult<'_>> {
        let cards = self.board.cards();
        let result = |(pair, value)| PairResult {
            pair,
            misses: self.misses.get(&value).copied().unwrap_or(0),
            is_found: cards.iter().any(|card| card.value() == value && card.is_up()),
        };
        self.pairs.iter().zip(self.distinct_values()).map(result).collect()
    }

    /// The values on the board, once each and from the lowest up, which is the order of `pairs`.
    pub(super) fn distinct_values(&self) -> Vec<u16> {
        let mut values: Vec<_> = self.board.cards().iter().map(|card| card.value()).collect();
        values.sort_unstable();
        values.dedup();
        values
    }

    /// The two cards of the last turn, while they are being looked at.
    fn showing_turn(&self) -> Option<[Position; 2]> {
        if self.is_turn_showing { self.picks().last_chunk().copied() } else { None }
    }

    /// The same, if they did not match.
    fn missed(&self) -> Option<[Position; 2]> {
        let [first, second] = self.showing_turn()?;
        if self.board.matches(first, second) { None } else { Some([first, second]) }
    }

    /// The value of each card that shows: the found pairs, a shown first card, and a miss.
    fn faces(&self) -> BTreeMap<Position, u16> {
        let positions = self.board.size().positions();
        let mut showing: Vec<_> = positions.filter(|&at| self.board.is_up(at)).collect();
        if self.first_card == FirstCard::Shown {
            showing.extend(self.first());
        }
        if let Some(cards) = self.missed() {
            showing.extend(cards);
        }
        showing.into_iter().filter_map(|at| Some((at, self.board.card(at)?.value()))).collect()
    }

    /// What the card at `at` shows: its number, or one side of its pair.
    fn label(&self, at: Position, value: u16, values: &[u16]) -> String {
        let index = values.partition_point(|&other| other < value);
        let Some([front, back]) = self.pairs.get(index) else { return value.to_string() };
        match self.side(at, index) {
            Side::Front => front.clone(),
            Side::Back => back.clone(),
        }
    }

    /// Sorted, so that their order tells nothing about the cards.
    fn all_labels(&self, values: &[u16]) -> Vec<String> {
        let mut labels = if self.pairs.is_empty() {
            values.iter().map(u16::to_string).collect()
        } else {
            self.pairs.concat()
        };
        labels.sort_unstable();
        labels
    }

    fn most_missed(&self) -> Vec<(Pair, usize)> {
        if self.deck.kind() != DeckKind::Own || !self.is_game_over() {
            return Vec::new();
        }
        let mut missed = Vec::new();
        for result in self.pair_results() {
            if result.misses > 0 {
                missed.push((result.pair.clone(), result.misses));
            }
        }
        missed.sort_by_key(|&(_, misses)| Reverse(misses));
        missed
    }
}

use std::collections::BTreeMap;

use super::recall::Recall;
use super::{FirstCard, MemoryBoard, MemoryHint, Table};
use crate::{Position, Size};

/// What picking a card did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    /// It began a turn.
    First,
    /// It completed a pair, which stays up.
    Match,
    /// It differs from the first. Both stay up until the next pick or [`MemoryGame::turn_back`].
    Miss,
}

/// Why a card cannot be picked.
///
/// ```
/// let refusal = model::memory::PickRefusal::AlreadyUp(model::Position::new(0, 2));
/// assert_eq!(refusal.to_string(), "the card at (row 1, col 3) is already face up");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PickRefusal {
    /// The position is not on a board of this size.
    #[error("that is off the board: rows are 1 to {}, columns 1 to {}", .0.rows(), .0.cols())]
    OffBoard(Size),
    /// The card is part of a found pair, or is the first card of this turn.
    #[error("the card at {0} is already face up")]
    AlreadyUp(Position),
}

/// A game of memory. It has no undo, which would be a free look.
///
/// ```
/// use model::Position;
/// use model::memory::{FirstCard, MemoryBoard, MemoryGame, Pick};
///
/// let mut game = MemoryGame::new(MemoryBoard::default(), FirstCard::Shown);
/// game.pick(Position::new(0, 0))?;
/// assert_eq!(game.pick(Position::new(0, 1))?, Pick::Miss);
/// game.turn_back();
/// assert_eq!(game.table().face(Position::new(0, 1)), None);
/// # Ok::<(), model::memory::PickRefusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct MemoryGame {
    /// Only the found pairs lie face up here.
    pub(crate) board: MemoryBoard,
    first_card: FirstCard,
    picks: Vec<Position>,
    /// Whether the two cards of the last turn are still being looked at.
    turn_showing: bool,
    recall: Recall,
    slips: usize,
    pub(crate) used_hints: bool,
}

impl MemoryGame {
    /// Starts a game with every card of `board` face down.
    pub fn new(mut board: MemoryBoard, first_card: FirstCard) -> Self {
        board.turn_all_down();
        let recall = Recall::new(board.size());
        Self {
            board,
            first_card,
            picks: Vec::new(),
            turn_showing: false,
            recall,
            slips: 0,
            used_hints: false,
        }
    }

    /// The same cards in the same places, with none picked yet.
    pub fn restarted(&self) -> Self {
        Self::new(self.board.clone(), self.first_card)
    }

    /// A new game with the same cards, shuffled by `seed`.
    pub fn reshuffled(&self, seed: u64) -> Self {
        let mut board = self.board.clone();
        board.shuffle(seed);
        Self::new(board, self.first_card)
    }

    /// Picks a card. A missed pair that still shows is turned back first.
    ///
    /// # Errors
    ///
    /// A [`PickRefusal`], and then nothing has changed.
    pub fn pick(&mut self, at: Position) -> Result<Pick, PickRefusal> {
        let card = self.board.card(at).ok_or(PickRefusal::OffBoard(self.board.size()))?;
        let first = self.first();
        if card.is_up() || first == Some(at) {
            return Err(PickRefusal::AlreadyUp(at));
        }
        self.turn_back();
        self.picks.push(at);
        Ok(match first {
            Some(first) => self.end_turn(first, at),
            None => {
                if self.first_card == FirstCard::Shown {
                    self.recall.see(at, card.value());
                }
                Pick::First
            }
        })
    }

    fn end_turn(&mut self, first: Position, second: Position) -> Pick {
        self.turn_showing = true;
        if self.board.matches(first, second) {
            for at in [first, second] {
                self.board.flip(at);
                self.recall.remove(at);
            }
            return Pick::Match;
        }
        // With the first card hidden, the order of the two says nothing.
        let knew = |at| self.recall.partner(at).is_some();
        self.slips +=
            usize::from(knew(first) || (self.first_card == FirstCard::Hidden && knew(second)));
        for (at, value) in self.values([first, second]) {
            self.recall.see(at, value);
        }
        Pick::Miss
    }

    /// Turns a missed pair back down.
    pub fn turn_back(&mut self) {
        self.turn_showing = false;
    }

    /// The cards picked so far, two for each turn.
    pub fn picks(&self) -> &[Position] {
        &self.picks
    }

    /// Whether every pair is found.
    pub fn is_game_over(&self) -> bool {
        self.pairs_left() == 0
    }

    /// The card to pick next, from the cards seen so far; `None` once the game is over.
    /// Asking marks the game.
    pub fn hint(&mut self) -> Option<MemoryHint> {
        let hint = self.recall.hint(self.first())?;
        self.used_hints = true;
        Some(hint)
    }

    /// Whether the player had a hint.
    pub fn used_hints(&self) -> bool {
        self.used_hints
    }

    /// What the player can see.
    pub fn table(&self) -> Table {
        let (first, size) = (self.first(), self.board.size());
        let last_turn = self.picks.last_chunk().copied().filter(|_| self.turn_showing);
        let missed = last_turn.filter(|&[card, _]| !self.board.is_up(card));
        let found = size.positions().filter(|&at| self.board.is_up(at));
        let shown = first.filter(|_| self.first_card == FirstCard::Shown);
        let mut deck: Vec<_> = self.board.cards().iter().map(|card| card.value()).collect();
        deck.sort_unstable();
        deck.dedup();
        Table {
            size,
            faces: self.values(found.chain(shown).chain(missed.into_iter().flatten())),
            deck,
            first_card: self.first_card,
            first,
            missed,
            last_turn,
            turns: self.picks.len() / 2,
            pairs_left: self.pairs_left(),
            slips: self.slips,
        }
    }

    fn first(&self) -> Option<Position> {
        self.picks.as_chunks::<2>().1.first().copied()
    }

    fn pairs_left(&self) -> usize {
        self.board.cards().iter().filter(|card| !card.is_up()).count() / 2
    }

    fn values(&self, cards: impl IntoIterator<Item = Position>) -> BTreeMap<Position, u16> {
        cards.into_iter().filter_map(|at| Some((at, self.board.card(at)?.value()))).collect()
    }
}

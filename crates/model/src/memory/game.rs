use std::collections::BTreeMap;

use super::opponent::Sightings;
use super::recall::Recall;
use super::{Deck, FirstCard, MemoryBoard, MemoryHint, Pair, Players};
use crate::{Position, SetupError, Size};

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
    pub(super) first_card: FirstCard,
    picks: Vec<Position>,
    /// Whether the two cards of the last turn are still being looked at.
    pub(super) turn_showing: bool,
    recall: Recall,
    pub(super) slips: usize,
    pub(crate) used_hints: bool,
    /// `None` for one person alone.
    pub(crate) players: Option<Players>,
    pub(crate) deck: Deck,
    /// The faces of the values, from the lowest up. Empty if the cards show their numbers.
    pub(crate) pairs: Vec<Pair>,
    /// For each value, the misses by people that it was part of.
    pub(super) misses: BTreeMap<u16, usize>,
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
            players: None,
            deck: Deck::default(),
            pairs: Vec::new(),
            misses: BTreeMap::new(),
        }
    }

    /// Starts this game again as a contest. The computer's choices follow from `seed`.
    #[must_use]
    pub fn with_players(self, mut players: Players, seed: u64) -> Self {
        if let Some(computer) = &mut players.computer {
            computer.seed = seed;
        }
        Self { players: Some(players), ..self }.restarted()
    }

    /// Puts pairs of `deck` on the cards. Which ones follows from `seed`.
    ///
    /// # Errors
    ///
    /// [`SetupError::TooFewPairs`].
    pub fn with_deck(self, deck: Deck, seed: u64) -> Result<Self, SetupError> {
        Ok(Self { pairs: deck.deal(self.board.size(), seed)?, deck, ..self })
    }

    /// The same cards in the same places, with none picked yet.
    pub fn restarted(&self) -> Self {
        Self {
            players: self.players.as_ref().map(Players::restarted),
            deck: self.deck.clone(),
            pairs: self.pairs.clone(),
            ..Self::new(self.board.clone(), self.first_card)
        }
    }

    /// A new game with the same values, shuffled by `seed`, and with new pairs from the same deck.
    /// After a finished contest, the win is counted and the next player starts.
    pub fn reshuffled(&self, seed: u64) -> Self {
        self.next_game(self.board.clone(), seed)
    }

    /// The same, from the order of `board`, which has this game's size.
    pub(crate) fn next_game(&self, mut board: MemoryBoard, seed: u64) -> Self {
        board.shuffle(seed);
        let pairs = self.deck.deal(board.size(), seed).unwrap_or_else(|_| self.pairs.clone());
        let game = Self { deck: self.deck.clone(), pairs, ..Self::new(board, self.first_card) };
        match &self.players {
            Some(players) if self.is_game_over() => game.with_players(players.rotated(), seed),
            Some(players) => game.with_players(players.clone(), seed),
            None => game,
        }
    }

    /// The card that the computer picks next; `None` unless it is the computer's turn.
    pub fn computer_pick(&self) -> Option<Position> {
        let computer = self.players.as_ref()?.computer.filter(|_| self.is_computers_turn())?;
        let is_hidden = self.first().is_some() && self.first_card == FirstCard::Hidden;
        let turned = &self.picks[..self.picks.len() - usize::from(is_hidden)];
        computer.choose(&Sightings {
            in_play: self.board.size().positions().filter(|&at| !self.board.is_up(at)).collect(),
            seen: turned
                .iter()
                .filter_map(|&at| Some((at, self.board.card(at)?.value())))
                .collect(),
            first: self.first(),
            first_card: self.first_card,
        })
    }

    /// Whether the game goes on, and the computer is to pick.
    pub fn is_computers_turn(&self) -> bool {
        !self.is_game_over()
            && self.players.as_ref().is_some_and(|players| players.is_computer(players.turn()))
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
        let (is_match, by_person) = (self.board.matches(first, second), !self.is_computers_turn());
        if let Some(players) = &mut self.players {
            players.end_turn([first, second], is_match);
        }
        if is_match {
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
            *self.misses.entry(value).or_default() += usize::from(by_person);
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

    pub(super) fn first(&self) -> Option<Position> {
        self.picks.as_chunks::<2>().1.first().copied()
    }

    pub(super) fn pairs_left(&self) -> usize {
        self.board.cards().iter().filter(|card| !card.is_up()).count() / 2
    }

    pub(super) fn values(
        &self,
        cards: impl IntoIterator<Item = Position>,
    ) -> BTreeMap<Position, u16> {
        cards.into_iter().filter_map(|at| Some((at, self.board.card(at)?.value()))).collect()
    }
}

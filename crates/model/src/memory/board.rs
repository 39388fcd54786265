//! The cards, and where they lie.

use std::fmt;

use crate::random::SeededRng;
use crate::{Position, SetupError, Size};

/// A card with a value and a face. It prints as its value when up and as `*` when down.
///
/// ```
/// use model::memory::Card;
///
/// let mut card = Card::new(7);
/// assert_eq!(card.to_string(), "*");
/// card.flip();
/// assert_eq!(card.to_string(), "7");
/// assert!(card.matches(Card::new(7)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    value: u16,
    is_up: bool,
}

impl Card {
    /// A card that lies face down.
    pub fn new(value: u16) -> Self {
        Self { value, is_up: false }
    }

    /// Its value, whichever way it lies.
    pub fn value(self) -> u16 {
        self.value
    }

    /// Whether it lies face up.
    pub fn is_up(self) -> bool {
        self.is_up
    }

    /// Turns it over.
    pub fn flip(&mut self) {
        self.is_up = !self.is_up;
    }

    /// Lays it face up.
    pub fn turn_up(&mut self) {
        self.is_up = true;
    }

    /// Lays it face down.
    pub fn turn_down(&mut self) {
        self.is_up = false;
    }

    /// Whether the values are equal, whatever the faces.
    pub fn matches(self, other: Self) -> bool {
        self.value == other.value
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_up { self.value.fmt(f) } else { f.pad("*") }
    }
}

/// A grid of cards in which each value is on exactly two.
///
/// ```
/// use model::Position;
/// use model::memory::MemoryBoard;
///
/// let mut board = MemoryBoard::default();
/// assert!(board.matches(Position::new(0, 0), Position::new(2, 0)));
/// board.flip(Position::new(0, 0));
/// assert!(board.is_up(Position::new(0, 0)));
/// board.shuffle(7);
/// assert!(!board.is_up(Position::new(0, 0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryBoard {
    size: Size,
    /// Row by row.
    cards: Vec<Card>,
}

impl MemoryBoard {
    /// The size of a game for which none is asked.
    pub const DEFAULT_SIZE: Size = Size::square(4);
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 10;
    /// How many times a shuffle swaps two cards.
    pub const SHUFFLE_SWAPS: usize = 1000;

    /// The values from 1 to the number of pairs, twice over, row by row.
    ///
    /// # Errors
    ///
    /// [`SetupError::Size`] past [`MemoryBoard::MAX_SIDE`], or [`SetupError::OddCards`].
    pub fn new(size: Size) -> Result<Self, SetupError> {
        Self::check(size)?;
        Ok(Self::ordered(size))
    }

    /// The given values, row by row.
    ///
    /// # Errors
    ///
    /// [`SetupError::Size`], [`SetupError::Cells`] or [`SetupError::Unpaired`].
    pub fn with_values(size: Size, values: &[u16]) -> Result<Self, SetupError> {
        if values.len() != size.cells() {
            return Err(SetupError::Cells(values.len(), size));
        }
        Self::check_sides(size)?;
        for &value in values {
            let cards = values.iter().filter(|&&other| other == value).count();
            if cards != 2 {
                return Err(SetupError::Unpaired { value, cards });
            }
        }
        Ok(Self { size, cards: values.iter().copied().map(Card::new).collect() })
    }

    fn ordered(size: Size) -> Self {
        let pairs = (size.cells() / 2) as u16;
        let values = (1..=pairs).chain(1..=pairs);
        Self { size, cards: values.map(Card::new).collect() }
    }

    /// `size`, if a board can have it.
    pub(crate) fn check(size: Size) -> Result<Size, SetupError> {
        Self::check_sides(size)?;
        if size.cells().is_multiple_of(2) { Ok(size) } else { Err(SetupError::OddCards(size)) }
    }

    fn check_sides(size: Size) -> Result<(), SetupError> {
        if size.rows().max(size.cols()) <= Self::MAX_SIDE {
            Ok(())
        } else {
            Err(SetupError::Size(Self::MAX_SIDE))
        }
    }

    /// Turns every card down and mixes them. A seed mixes the same way in every release.
    pub fn shuffle(&mut self, seed: u64) {
        self.turn_all_down();
        let mut rng = SeededRng::new(seed);
        let count = self.cards.len();
        for _ in 0..Self::SHUFFLE_SWAPS {
            let one = rng.below(count);
            let other = rng.below(count);
            self.cards.swap(one, other);
        }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The card at `at`; `None` off the board.
    pub fn card(&self, at: Position) -> Option<Card> {
        self.index(at).map(|index| self.cards[index])
    }

    /// Whether a card lies face up at `at`.
    pub fn is_up(&self, at: Position) -> bool {
        self.card(at).is_some_and(Card::is_up)
    }

    /// Turns the card at `at` over, if there is one.
    pub fn flip(&mut self, at: Position) {
        if let Some(index) = self.index(at) {
            self.cards[index].flip();
        }
    }

    /// Whether two different cards have the same value.
    pub fn matches(&self, a: Position, b: Position) -> bool {
        match (self.card(a), self.card(b)) {
            (Some(card_a), Some(card_b)) => a != b && card_a.matches(card_b),
            _ => false,
        }
    }

    /// Every card, row by row.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub(super) fn turn_all_down(&mut self) {
        for card in &mut self.cards {
            card.turn_down();
        }
    }

    fn index(&self, at: Position) -> Option<usize> {
        if self.size.contains(at) { Some(at.row * self.size.cols() + at.col) } else { None }
    }
}

impl Default for MemoryBoard {
    fn default() -> Self {
        Self::ordered(Self::DEFAULT_SIZE)
    }
}

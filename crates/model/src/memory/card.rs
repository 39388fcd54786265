use std::fmt;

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

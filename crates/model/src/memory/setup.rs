//! The settings of a game of memory, with their defaults and limits.

use super::{Deck, DeckKind, FirstCard, Level, MemoryBoard, MemoryGame, Players};
use crate::spec::keys::{Allowed, Key, Value};
use crate::spec::origin::Origin;
use crate::{SetupError, Size};

/// Where a game is played. Some defaults depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    /// Line mode.
    Lines,
    /// The full screen.
    FullScreen,
}

/// The settings of a game of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MemorySetup {
    /// The rows and columns.
    pub size: Size,
    /// Whether the first card of a turn shows.
    pub first_card: FirstCard,
    /// What the cards show.
    pub deck: DeckKind,
    /// How many people play.
    pub people: usize,
    /// The computer's level, if it plays.
    pub computer: Option<Level>,
}

impl MemorySetup {
    /// The keys that set a game apart from [`MemorySetup::solo`].
    pub(crate) const EXTRA_KEYS: [Key; 3] = [Key::Deck, Key::People, Key::Computer];

    /// The game for which nothing is asked.
    pub fn standard(interface: Interface) -> Self {
        let setup = Self::solo(MemoryBoard::DEFAULT_SIZE, FirstCard::Hidden);
        Self { first_card: setup.default_first_card(interface), ..setup }
    }

    /// Only one person in line mode plays with the first card hidden, unless it is asked for.
    pub fn default_first_card(self, interface: Interface) -> FirstCard {
        if interface == Interface::Lines && !self.is_contest() {
            FirstCard::Hidden
        } else {
            FirstCard::Shown
        }
    }

    /// One person, and numbers on the cards.
    pub fn solo(size: Size, first_card: FirstCard) -> Self {
        Self { size, first_card, deck: DeckKind::Numbers, people: 1, computer: None }
    }

    /// The settings that `game` is played with.
    pub fn of(game: &MemoryGame) -> Self {
        let solo = Self::solo(game.board.size(), game.first_card);
        let setup = Self { deck: game.deck.kind(), ..solo };
        match &game.players {
            Some(players) => {
                Self { people: players.people().len(), computer: players.level(), ..setup }
            }
            None => setup,
        }
    }

    /// Whether there are several players.
    pub fn is_contest(self) -> bool {
        self.people > 1 || self.computer.is_some()
    }

    /// Whether it is the game of [`MemorySetup::solo`].
    pub fn is_plain(self) -> bool {
        self == Self::solo(self.size, self.first_card)
    }

    pub(crate) fn get(self, key: Key) -> Option<Value> {
        match key {
            Key::Rows => Some(Value::Number(self.size.rows())),
            Key::Cols => Some(Value::Number(self.size.cols())),
            Key::FirstCard => Some(Value::Name(self.first_card.name())),
            Key::Deck => Some(Value::Name(self.deck.name())),
            Key::People => Some(Value::Number(self.people)),
            Key::Computer => match self.computer {
                Some(level) => Some(Value::Name(level.name())),
                None => Some(Value::None),
            },
            _ => None,
        }
    }

    pub(crate) fn allowed(key: Key) -> Option<Allowed> {
        match key {
            Key::Rows | Key::Cols => Some(Allowed::Numbers(1..=MemoryBoard::MAX_SIDE)),
            Key::FirstCard => {
                let choices = FirstCard::ALL.map(|choice| Value::Name(choice.name()));
                Some(Allowed::Choices(choices.into()))
            }
            Key::Deck => {
                let decks = all_decks().map(|deck| Value::Name(deck.name()));
                Some(Allowed::Choices(decks.collect()))
            }
            Key::People => Some(Allowed::Numbers(1..=Players::MAX)),
            Key::Computer => {
                let levels = Level::ALL.iter().map(|level| Value::Name(level.name()));
                Some(Allowed::Choices([Value::None].into_iter().chain(levels).collect()))
            }
            _ => None,
        }
    }

    pub(crate) fn with(mut self, key: Key, value: Value) -> Option<Self> {
        match (key, value) {
            (Key::Rows, Value::Number(rows)) => {
                self.size = Size::new(rows, self.size.cols()).ok()?
            }
            (Key::Cols, Value::Number(cols)) => {
                self.size = Size::new(self.size.rows(), cols).ok()?
            }
            (Key::FirstCard, Value::Name(name)) => self.first_card = FirstCard::from_name(name)?,
            (Key::Deck, Value::Name(name)) => {
                self.deck = all_decks().find(|deck| deck.name() == name)?;
            }
            (Key::People, Value::Number(people)) => self.people = people,
            (Key::Computer, Value::Name(name)) => self.computer = Some(Level::from_name(name)?),
            (Key::Computer, Value::None) => self.computer = None,
            _ => return None,
        }
        Some(self)
    }

    pub(crate) fn check(self, origin: Origin) -> Result<(), SetupError> {
        MemoryBoard::check(self.size)?;
        let players = self.people + usize::from(self.computer.is_some());
        if self.people == 0 || players > Players::MAX {
            return Err(SetupError::Players);
        }
        // An own deck is known only once the game is started with it.
        if self.deck != DeckKind::Own {
            Deck::built_in(self.deck).deal(self.size, 0)?;
        }
        match origin {
            Origin::Seed(_) | Origin::Given | Origin::Reshuffled(_) => Ok(()),
            _ => Err(SetupError::Mismatch),
        }
    }
}

fn all_decks() -> impl Iterator<Item = DeckKind> {
    DeckKind::BUILT_IN.iter().copied().chain([DeckKind::Own])
}

//! The settings of either game, and the keys in which records, settings and JSON spell them.

use std::fmt;
use std::ops::RangeInclusive;

use model::memory::{self, DeckKind};
use model::notation::natural;
use model::{GameType, Size};
use strum::{IntoStaticStr, VariantArray};

use crate::spec::memory::MemorySetup;
use crate::spec::samegame::SameGameSetup;

/// The settings of either game. Scores compare only within one setup.
///
/// They need not fit together yet: on its way from 4×4 to 5×6, the menu passes an odd number of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Setup {
    /// A variant of SameGame.
    SameGame(SameGameSetup),
    /// The card game.
    Memory(MemorySetup),
}

impl From<SameGameSetup> for Setup {
    fn from(setup: SameGameSetup) -> Self {
        Self::SameGame(setup)
    }
}

impl From<MemorySetup> for Setup {
    fn from(setup: MemorySetup) -> Self {
        Self::Memory(setup)
    }
}

impl Setup {
    /// Every game, with its defaults.
    pub fn all_standard() -> impl Iterator<Item = Self> {
        let variants = GameType::ALL.iter().copied().map(SameGameSetup::standard);
        let memory = MemorySetup::standard();
        variants.map(Self::SameGame).chain([Self::Memory(memory)])
    }

    /// The game that players call `name`, with its defaults.
    pub fn standard(name: &str) -> Option<Self> {
        Self::all_standard().find(|setup| setup.name() == name)
    }

    /// The game's name, as players type it.
    pub fn name(self) -> &'static str {
        match self {
            Self::SameGame(setup) => setup.game_type.name(),
            Self::Memory(_) => memory::NAME,
        }
    }

    /// The settings of a variant of SameGame, if it is one.
    pub fn samegame(self) -> Option<SameGameSetup> {
        match self {
            Self::SameGame(setup) => Some(setup),
            Self::Memory(_) => None,
        }
    }

    /// The settings of memory, if it is that.
    pub fn memory(self) -> Option<MemorySetup> {
        match self {
            Self::Memory(setup) => Some(setup),
            Self::SameGame(_) => None,
        }
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        match self {
            Self::SameGame(setup) => setup.size,
            Self::Memory(setup) => setup.size,
        }
    }

    /// Whether a deal of these settings can also be a deal of the same game in `size`.
    pub fn shares_deals_with(self, size: Size) -> bool {
        match self {
            Self::SameGame(setup) => setup.size == size,
            Self::Memory(setup) => setup.size.cells() == size.cells(),
        }
    }

    /// Whether the score counts turns, so that lower is better.
    pub fn counts_turns(self) -> bool {
        matches!(self, Self::Memory(_))
    }

    /// Whether several play, so that the game has a winner in place of a score.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Memory(setup) if setup.is_contest())
    }

    /// What `key` is set to; `None` if the game has no such setting.
    pub fn get(self, key: Key) -> Option<Value> {
        match (key, self) {
            (Key::Rows, _) => Some(Value::Number(self.size().rows())),
            (Key::Cols, _) => Some(Value::Number(self.size().cols())),
            (_, Self::SameGame(setup)) => setup.get(key),
            (_, Self::Memory(setup)) => setup.get(key),
        }
    }

    /// The values that `key` takes; `None` if the game has no such setting.
    pub fn allowed(self, key: Key) -> Option<Allowed> {
        match self {
            Self::SameGame(setup) => setup.allowed(key),
            Self::Memory(_) => MemorySetup::allowed(key),
        }
    }

    /// Those of the allowed values that can be chosen by name alone. An own deck needs its file.
    pub fn offered(self, key: Key) -> Option<Allowed> {
        let mut allowed = self.allowed(key)?;
        if let (Key::Deck, Allowed::Choices(decks)) = (key, &mut allowed) {
            decks.retain(|&deck| deck != Value::Name(DeckKind::Own.name()));
        }
        Some(allowed)
    }

    /// This setup with one setting changed.
    ///
    /// # Errors
    ///
    /// The game has no such setting, or the value is past its limits.
    pub fn with(self, key: Key, value: Value) -> Result<Self, KeyError> {
        let allowed = self.allowed(key).ok_or(KeyError::NotInGame)?;
        if !allowed.contains(value) {
            return Err(KeyError::NotAllowed(allowed));
        }
        let changed = match (key, value, self) {
            (Key::Rows, Value::Number(rows), _) => self.resized(rows, self.size().cols()),
            (Key::Cols, Value::Number(cols), _) => self.resized(self.size().rows(), cols),
            (_, _, Self::SameGame(setup)) => setup.with(key, value).map(Self::SameGame),
            (_, _, Self::Memory(setup)) => setup.with(key, value).map(Self::Memory),
        };
        changed.ok_or(KeyError::NotAllowed(allowed))
    }

    fn resized(self, rows: usize, cols: usize) -> Option<Self> {
        let size = Size::new(rows, cols).ok()?;
        Some(match self {
            Self::SameGame(setup) => SameGameSetup { size, ..setup }.into(),
            Self::Memory(setup) => MemorySetup { size, ..setup }.into(),
        })
    }

    /// Every setting that the game has, in order.
    pub fn fields(self) -> impl Iterator<Item = (Key, Value)> {
        Key::VARIANTS.iter().copied().filter_map(move |key| Some((key, self.get(key)?)))
    }

    /// The settings that a record gives. Plain memory says nothing of decks and players.
    pub fn stated_fields(self) -> impl Iterator<Item = (Key, Value)> {
        let is_plain = matches!(self, Self::Memory(setup) if setup.is_plain());
        self.fields().filter(move |(key, _)| !is_plain || !MemorySetup::EXTRA_KEYS.contains(key))
    }
}

/// One setting of a game. They are written in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Key {
    /// The height of the board.
    Rows,
    /// Its width.
    Cols,
    /// The swaps at the start.
    Swaps,
    /// The colours dealt.
    Colors,
    /// Whether the board is sure to be clearable.
    Clearable,
    /// Whether the first card of a turn shows.
    FirstCard,
    /// What the cards show.
    Deck,
    /// How many people play.
    People,
    /// The computer's level.
    Computer,
}

impl Key {
    /// Its name in settings and JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a key is set to. It prints as a record spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A count.
    Number(usize),
    /// On or off.
    Flag(bool),
    /// One of a few choices.
    Name(&'static str),
    /// None of those choices, as when no computer plays.
    None,
}

impl Value {
    /// The number, if it is one.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// How it is spelled, unless it is a number.
    fn word(self) -> Option<&'static str> {
        match self {
            Self::Number(_) => None,
            Self::Flag(true) => Some("yes"),
            Self::Flag(false) => Some("no"),
            Self::Name(name) => Some(name),
            Self::None => Some("none"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            _ => f.pad(self.word().unwrap_or_default()),
        }
    }
}

/// The values that a key takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    /// Any number in this range.
    Numbers(RangeInclusive<usize>),
    /// One of these, none of which is a number.
    Choices(Vec<Value>),
}

impl Allowed {
    /// Off and on.
    pub fn flags() -> Self {
        Self::Choices(vec![Value::Flag(false), Value::Flag(true)])
    }

    /// Whether `value` is one of them.
    pub fn contains(&self, value: Value) -> bool {
        match self {
            Self::Numbers(range) => value.number().is_some_and(|number| range.contains(&number)),
            Self::Choices(choices) => choices.contains(&value),
        }
    }

    /// The one of them that `text` spells.
    pub fn parse(&self, text: &str) -> Option<Value> {
        match self {
            Self::Numbers(range) => {
                let number = natural(text)?;
                range.contains(&number).then_some(Value::Number(number))
            }
            Self::Choices(choices) => {
                choices.iter().copied().find(|choice| choice.word() == Some(text))
            }
        }
    }
}

/// Why a key cannot be set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyError {
    /// The game has no such setting.
    NotInGame,
    /// The value is none of these.
    NotAllowed(Allowed),
}

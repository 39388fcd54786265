//! The settings of a game of memory, and how they start one.

use model::memory::{Deck, DeckKind, FirstCard, Level, MemoryBoard, MemoryGame, Pair, Players};
use model::{SetupError, Size};

use super::{Allowed, GameSpec, Key, Origin, Playable, Setup, Value};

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

    /// The game that a player gets without choosing anything.
    pub fn standard() -> Self {
        Self::solo(MemoryBoard::DEFAULT_SIZE, FirstCard::Hidden)
    }

    /// By default, the first card shows in a contest, and stays hidden from one person alone.
    pub fn usual_first_card(self) -> FirstCard {
        if self.is_contest() { FirstCard::Shown } else { FirstCard::Hidden }
    }

    /// One person, and numbers on the cards.
    pub fn solo(size: Size, first_card: FirstCard) -> Self {
        Self { size, first_card, deck: DeckKind::Numbers, people: 1, computer: None }
    }

    /// The settings that `game` is played with.
    pub fn of(game: &MemoryGame) -> Self {
        let solo = Self::solo(game.layout().size(), game.first_card());
        let setup = Self { deck: game.deck().kind(), ..solo };
        match game.players() {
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

    /// Short for starting the game that `seed` deals, for people without names.
    ///
    /// # Errors
    ///
    /// Those of [`GameSpec::new`], and an own deck.
    pub fn deal(self, seed: u64) -> Result<MemoryGame, SetupError> {
        GameSpec::new(self, Origin::Seed(seed))?.start(MemorySupplies::default())
    }

    pub(crate) fn get(self, key: Key) -> Option<Value> {
        match key {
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
        let layout = MemoryBoard::new(self.size)?;
        let players = self.people + usize::from(self.computer.is_some());
        if self.people == 0 || players > Players::MAX {
            return Err(SetupError::Players);
        }
        // An own deck is known only once the game is started with it.
        if self.deck != DeckKind::Own {
            MemoryGame::new(layout, self.first_card).with_deck(Deck::built_in(self.deck), 0)?;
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

/// What a game of memory can be given. Whatever is left out follows from its setup and its origin.
#[derive(Debug, Default)]
pub struct MemorySupplies {
    /// The values of the cards, in their places.
    pub layout: Option<MemoryBoard>,
    /// The deck. An own deck cannot be left out.
    pub deck: Option<Deck>,
    /// The faces of this game, if they are not to be dealt from the deck.
    pub pairs: Option<Vec<Pair>>,
    /// The names, and the wins so far.
    pub players: Option<Players>,
    /// What the faces and the computer's choices follow from, in place of the origin's seed.
    pub seed: Option<u64>,
}

impl Playable for MemoryGame {
    type Supplies = MemorySupplies;

    fn from_spec(spec: GameSpec, supplies: MemorySupplies) -> Result<Self, SetupError> {
        let Setup::Memory(setup) = spec.setup() else { return Err(SetupError::Mismatch) };
        let seed = supplies.seed.or(spec.origin().seed()).unwrap_or_default();
        let layout = match supplies.layout {
            Some(layout) => layout,
            None => deal_layout(setup.size, spec.origin())?,
        };
        let deck = match supplies.deck {
            Some(deck) => deck,
            None if setup.deck == DeckKind::Own => return Err(SetupError::Mismatch),
            None => Deck::built_in(setup.deck),
        };

        let mut game = Self::new(layout, setup.first_card);
        match supplies.pairs {
            Some(pairs) => game = game.with_pairs(deck, &pairs),
            None => game = game.with_deck(deck, seed)?,
        }
        if setup.is_contest() {
            let players = match supplies.players {
                Some(players) => players,
                None => Players::numbered(setup.people, setup.computer)?,
            };
            game = game.with_players(players, seed);
        }
        if MemorySetup::of(&game) != setup {
            return Err(SetupError::Mismatch);
        }
        Ok(game)
    }

    fn supplies_for(&self, next: GameSpec, seed: u64) -> MemorySupplies {
        let shuffled = self.reshuffled(seed);
        let is_dealt = next.origin().seed().is_some();
        MemorySupplies {
            layout: if is_dealt { None } else { Some(shuffled.layout().clone()) },
            deck: Some(shuffled.deck().clone()),
            pairs: Some(shuffled.pairs().to_vec()),
            players: shuffled.players().cloned(),
            seed: Some(seed),
        }
    }
}

fn deal_layout(size: Size, origin: Origin) -> Result<MemoryBoard, SetupError> {
    let seed = origin.seed().ok_or(SetupError::Mismatch)?;
    let mut layout = MemoryBoard::new(size)?;
    layout.shuffle(seed);
    Ok(layout)
}

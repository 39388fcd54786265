use super::{Deck, DeckKind, FirstCard, Level, MemoryBoard, MemoryGame, Players};
use crate::{SetupError, Size};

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
    /// One person, and numbers on the cards.
    pub fn solo(size: Size, first_card: FirstCard) -> Self {
        Self { size, first_card, deck: DeckKind::Numbers, people: 1, computer: None }
    }

    /// The settings that `game` is played with.
    pub fn of(game: &MemoryGame) -> Self {
        let (table, players) = (game.table(), game.players.as_ref());
        Self {
            deck: table.deck_kind(),
            people: players.map_or(1, |players| players.people().len()),
            computer: players.and_then(Players::level),
            ..Self::solo(table.size(), table.first_card())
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

    /// The game that `seed` deals, for people without names.
    ///
    /// # Errors
    ///
    /// A size that no board can have or the deck cannot fill, or too many players.
    pub fn deal(self, seed: u64) -> Result<MemoryGame, SetupError> {
        let mut game = MemoryGame::new(MemoryBoard::new(self.size)?, self.first_card);
        if self.is_contest() {
            game = game.with_players(Players::numbered(self.people, self.computer)?, seed);
        }
        Ok(game.with_deck(Deck::built_in(self.deck), seed)?.reshuffled(seed))
    }
}

//! Starts a game of memory.

use super::game_spec::{GameSpec, Playable};
use super::origin::Origin;
use super::setup::Setup;
use crate::memory::setup::MemorySetup;
use crate::memory::{Deck, DeckKind, MemoryBoard, MemoryGame, Pair, Players};
use crate::{SetupError, Size};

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
            Some(pairs) => {
                game.deck = deck;
                game.pairs = pairs;
            }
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
            layout: if is_dealt { None } else { Some(shuffled.board) },
            deck: Some(shuffled.deck),
            pairs: Some(shuffled.pairs),
            players: shuffled.players,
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

impl MemorySetup {
    /// Short for starting the game that `seed` deals, for people without names.
    ///
    /// # Errors
    ///
    /// Those of [`GameSpec::new`], and an own deck.
    pub fn deal(self, seed: u64) -> Result<MemoryGame, SetupError> {
        GameSpec::new(self, Origin::Seed(seed))?.start(MemorySupplies::default())
    }
}

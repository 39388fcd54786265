//! What a session does for memory.

use model::Position;
use model::memory::{Deck, DeckKind, MemoryGame, MemoryHint, Pick, PickRefusal, Players};
use records::learning::DeckFile;
use records::record::Record;
use records::scores::Summary;
use records::spec::{GameSpec, MemorySetup, MemorySupplies, Origin};
use scene::Failure;

use super::learning::{Sitting, has_something_to_ask};
use super::{Guided, Session};
use crate::ports::Ports;

impl Guided for MemoryGame {
    /// Only a learning game has one.
    type Guide = Option<Box<Sitting>>;

    fn guide(_: &Ports, _: GameSpec) -> Self::Guide {
        None
    }
}

impl Session<MemoryGame> {
    /// The game is saved before the card is seen, so quitting gives no free look.
    pub fn pick(&mut self, at: Position) -> Result<Pick, PickRefusal> {
        let pick = self.game.pick(at)?;
        self.recorder.save(&self.game);
        Ok(pick)
    }

    pub fn play_computer(&mut self) {
        if self.game.play_computer().is_some() {
            self.recorder.save(&self.game);
        }
    }

    /// The card to pick next. The game is marked as having had a hint.
    pub fn hint(&mut self) -> Option<MemoryHint> {
        let hint = self.game.hint()?;
        self.recorder.save_hint(&self.game);
        Some(hint)
    }

    /// Starts another game with the same settings.
    pub fn next_deal(&mut self) {
        self.deal_next().expect("any seed can deal the cards of a game of memory again");
    }

    /// How the game went, once it is over.
    pub fn summary(&self) -> Option<Summary> {
        self.game
            .is_game_over()
            .then(|| Summary::of_memory(self.recorder.header().clone(), &self.game))
    }

    /// Starts a game like `setup` with a deck from a file, on a smaller board if need be. One
    /// person alone learns it, if it has anything to ask.
    pub(crate) fn with_own_deck(
        ports: &Ports,
        mut setup: MemorySetup,
        players: Option<Players>,
        file: DeckFile,
        deck: Deck,
    ) -> Result<Self, Failure> {
        setup.deck = DeckKind::Own;
        if !deck.fills(setup.size) {
            setup.size = deck.default_board();
        }
        let is_to_learn = !setup.is_contest() && has_something_to_ask(&deck);
        let spec = GameSpec::new(setup, Origin::Seed((ports.random_seed)()))?;
        let supplies = MemorySupplies { deck: Some(deck), players, ..MemorySupplies::default() };
        let record = Record::start(spec, supplies, (ports.now)())?;
        if is_to_learn { Self::learn(ports, record, file) } else { Ok(Self::start(ports, record)) }
    }
}

//! A session of either game, for when a file or the menu decides which.

use std::path::Path;

use model::History;
use model::memory::{MemoryGame, Players};
use model::record::{AnyRecord, Header, Record, Timestamp, daily_seed};
use model::spec::{GameSpec, MemorySupplies, Origin, Setup};
use view::messages::records::NOTHING_TO_RESUME;

use super::common::Session;
use super::saved::{games, to_resume};
use crate::ports::{Failure, Opened, Ports};

/// A session of either game.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "one game is played at a time")]
pub enum AnySession {
    /// Any variant of SameGame.
    SameGame(Session<History>),
    /// The card game.
    Memory(Session<MemoryGame>),
}

/// Where the seed of a deal comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// Chance.
    Random,
    /// The date.
    Daily,
    /// The player.
    Given(u64),
}

impl Seed {
    /// The seed of a game that starts at `started`.
    pub fn draw(self, started: Timestamp, ports: &Ports) -> u64 {
        match self {
            Self::Random => (ports.random_seed)(),
            Self::Daily => daily_seed(started),
            Self::Given(seed) => seed,
        }
    }
}

impl AnySession {
    /// Starts a game.
    ///
    /// # Errors
    ///
    /// Settings that no game can have.
    pub fn deal(ports: &Ports, setup: Setup, seed: Seed) -> Result<Self, Failure> {
        let started = (ports.now)();
        let spec = GameSpec::new(setup, Origin::Seed(seed.draw(started, ports)))?;
        Ok(Self::start(ports, AnyRecord::start(spec, started)?))
    }

    /// Starts a game of memory among `players`.
    ///
    /// # Errors
    ///
    /// Settings that no game can have, or that are for other players.
    pub fn deal_contest(
        ports: &Ports,
        setup: Setup,
        players: Players,
        seed: Seed,
    ) -> Result<Self, Failure> {
        let started = (ports.now)();
        let spec = GameSpec::new(setup, Origin::Seed(seed.draw(started, ports)))?;
        let supplies = MemorySupplies { players: Some(players), ..MemorySupplies::default() };
        Ok(Self::Memory(Session::start(ports, Record::start(spec, supplies, started)?)))
    }

    /// Starts the game of a new record.
    pub fn start(ports: &Ports, record: AnyRecord) -> Self {
        match record {
            AnyRecord::SameGame(record) => Self::SameGame(Session::start(ports, record)),
            AnyRecord::Memory(record) => Self::Memory(Session::start(ports, record)),
        }
    }

    /// What the record says of the game.
    pub fn header(&self) -> &Header {
        match self {
            Self::SameGame(session) => session.header(),
            Self::Memory(session) => session.header(),
        }
    }

    /// Goes on with the game in `path`.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or is no sound record.
    pub fn resume(ports: &Ports, path: &Path) -> Result<Self, Failure> {
        let Opened { record, file, needs_saving } = ports.store.open(path)?;
        Ok(match record {
            AnyRecord::SameGame(record) => {
                Self::SameGame(Session::resume(ports, record, file, needs_saving))
            }
            AnyRecord::Memory(mut record) => {
                // Showing the last miss again would be a free look.
                record.game.turn_back();
                if record.facts.learning.is_some() && !record.game.is_game_over() {
                    record.facts.resumed = Some((ports.now)());
                }
                Self::Memory(Session::resume(ports, record, file, needs_saving))
            }
        })
    }

    /// Goes on with the unfinished game that was played last.
    ///
    /// # Errors
    ///
    /// There is none.
    pub fn resume_latest(ports: &Ports) -> Result<Self, Failure> {
        let games = games(&*ports.store, None);
        match to_resume(&*ports.store, &games) {
            Some(game) => Self::resume(ports, &game.path),
            None => Err(NOTHING_TO_RESUME.into()),
        }
    }
}

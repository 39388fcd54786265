//! A session of either game, for when a file or the menu decides which.

use std::path::Path;

use model::History;
use model::memory::{MemoryGame, Players};
use records::record::{AnyRecord, Header, Record};
use records::spec::{GameSpec, MemorySupplies, Origin, Setup};
use screen::messages::saved::NOTHING_TO_RESUME;

use super::common::Session;
use super::saved::{games, to_resume};
use super::seed::{Drawn, Seed};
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

impl AnySession {
    /// Starts a game.
    ///
    /// # Errors
    ///
    /// Settings that no game can have, or a date that is still to come.
    pub fn deal(ports: &Ports, setup: Setup, seed: Seed) -> Result<Self, Failure> {
        let started = (ports.now)();
        let Drawn { seed, day } = seed.draw(started, ports)?;
        let spec = GameSpec::new(setup, Origin::Seed(seed))?;
        Ok(Self::start(ports, AnyRecord::start(spec, started)?.with_day(day)))
    }

    /// Starts a game of memory among `players`.
    ///
    /// # Errors
    ///
    /// Those of [`AnySession::deal`], and settings that are for other players.
    pub fn deal_contest(
        ports: &Ports,
        setup: Setup,
        players: Players,
        seed: Seed,
    ) -> Result<Self, Failure> {
        let started = (ports.now)();
        let Drawn { seed, day } = seed.draw(started, ports)?;
        let spec = GameSpec::new(setup, Origin::Seed(seed))?;
        let supplies = MemorySupplies { players: Some(players), ..MemorySupplies::default() };
        let record = Record::start(spec, supplies, started)?.with_day(day);
        Ok(Self::Memory(Session::start(ports, record)))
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
        let games = games(ports, None);
        match to_resume(&*ports.store, &games) {
            Some(game) => Self::resume(ports, &game.path),
            None => Err(NOTHING_TO_RESUME.into()),
        }
    }
}

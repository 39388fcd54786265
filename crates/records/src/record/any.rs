//! Reads a record of either game by playing it.

use std::fmt;

use jiff::Timestamp;
use model::memory::MemoryGame;
use model::notation::{ParseError, decode};
use model::{History, SetupError};

use super::day::Day;
use super::header::Header;
use super::reader::{MAX_RECORD_BYTES, Reader, yes_or_no};
use super::recorded::{Record, Recorded};
use super::{memory, samegame};
use crate::spec::{GameSpec, Setup};

/// What a record file holds.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "records are read one at a time")]
pub enum AnyRecord {
    /// Any variant of SameGame.
    SameGame(Record<History>),
    /// The card game.
    Memory(Record<MemoryGame>),
}

impl AnyRecord {
    /// The record of a game that needs no supplies, and starts at `started`.
    ///
    /// # Errors
    ///
    /// Those of [`GameSpec::start`].
    pub fn start(spec: GameSpec, started: Timestamp) -> Result<Self, SetupError> {
        match spec.setup() {
            Setup::SameGame(_) => Record::start(spec, None, started).map(Self::SameGame),
            Setup::Memory(_) => Record::start(spec, Default::default(), started).map(Self::Memory),
        }
    }

    /// As [`Record::with_day`].
    #[must_use]
    pub fn with_day(self, day: Option<Day>) -> Self {
        match self {
            Self::SameGame(record) => Self::SameGame(record.with_day(day)),
            Self::Memory(record) => Self::Memory(record.with_day(day)),
        }
    }

    /// Reads a record and plays its moves.
    ///
    /// # Errors
    ///
    /// A damaged line, an illegal move, a score or a seed that does not fit the game, a newer
    /// format, or more than [`MAX_RECORD_BYTES`].
    pub fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        let text = decode(bytes, MAX_RECORD_BYTES)?;
        let reader = &mut Reader::new(&text);
        let header = Header::read(reader)?;
        match header.setup() {
            Setup::SameGame(_) => {
                let game = samegame::read(reader, &header)?;
                checked(reader, header, game).map(Self::SameGame)
            }
            Setup::Memory(setup) => {
                let game = memory::read(reader, &header, setup)?;
                checked(reader, header, game).map(Self::Memory)
            }
        }
    }

    /// Whether it can take the place of `earlier`, a record of the same game, without wiping out
    /// a hint or a card that was seen.
    pub fn can_replace(&self, earlier: &Self) -> bool {
        let keeps_hints =
            self.header().progress.used_hints || !earlier.header().progress.used_hints;
        let keeps_cards = match (self, earlier) {
            (Self::Memory(later), Self::Memory(earlier)) => {
                later.game.picks().starts_with(earlier.game.picks())
            }
            // Undo lets any moves follow any others.
            _ => true,
        };
        keeps_hints && keeps_cards
    }

    /// The header that it is written with.
    pub fn header(&self) -> Header {
        match self {
            Self::SameGame(record) => record.header(),
            Self::Memory(record) => record.header(),
        }
    }
}

impl fmt::Display for AnyRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SameGame(record) => record.fmt(f),
            Self::Memory(record) => record.fmt(f),
        }
    }
}

/// The record of `game`, if the header states what its moves led to.
fn checked<G: Recorded>(
    reader: &Reader,
    header: Header,
    mut game: G,
) -> Result<Record<G>, ParseError> {
    let stated = header.progress;
    let played = game.progress();
    if stated.score != played.score {
        let cause =
            format!("the score is given as {}, but the moves give {}", stated.score, played.score);
        return Err(reader.field_error("score", cause));
    }
    if stated.finished != played.finished {
        let cause = format!("the moves give 'finished: {}'", yes_or_no(played.finished));
        return Err(reader.field_error("finished", cause));
    }
    if stated.used_hints {
        game.mark_hinted();
    }
    Ok(Record { spec: header.spec, started: header.started, facts: header.facts, game })
}

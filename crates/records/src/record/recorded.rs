//! A game with its description, and how a record of it is written and read.

use std::fmt;

use jiff::Timestamp;
use model::memory::MemoryGame;
use model::notation::{ParseError, decode};
use model::{History, SetupError};

use super::day::Day;
use super::facts::Facts;
use super::header::{Header, Progress};
use super::reader::{MAX_RECORD_BYTES, Reader, yes_or_no};
use super::replay::Replayable;
use super::transcript::Transcript;
use super::{memory, samegame};
use crate::spec::{GameSpec, Playable, Setup};

/// A game and where it came from. It prints as the text of its file.
#[derive(Clone, Debug)]
pub struct Record<G> {
    /// Which game it is.
    pub spec: GameSpec,
    /// When it started.
    pub started: Timestamp,
    /// Whatever else is noted about the game, such as its player.
    pub facts: Facts,
    /// The game after its last move.
    pub game: G,
}

impl<G: Recorded> Record<G> {
    /// The record of a game that starts at `started`.
    ///
    /// # Errors
    ///
    /// Those of [`GameSpec::start`].
    pub fn start(
        spec: GameSpec,
        supplies: G::Supplies,
        started: Timestamp,
    ) -> Result<Self, SetupError> {
        Ok(Self::new(spec, started, spec.start(supplies)?))
    }

    /// The record of `game`, which was started from `spec`.
    pub fn new(spec: GameSpec, started: Timestamp, game: G) -> Self {
        Self { spec, started, facts: Facts::default(), game }
    }

    /// Notes the day of a daily game, which must have been dealt from that day's seed.
    #[must_use]
    pub fn with_day(mut self, day: Option<Day>) -> Self {
        self.facts.day = day;
        self
    }

    /// The header that it is written with.
    pub fn header(&self) -> Header {
        Header {
            spec: self.spec,
            started: self.started,
            progress: self.game.progress(),
            facts: self.facts.clone(),
            people: self.game.people(),
        }
    }

    /// The text of its file, in a form that can be kept up a move at a time.
    pub fn transcript(&self) -> Transcript {
        Transcript::of(self.header(), &self.game)
    }
}

impl<G: Recorded> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.transcript().fmt(f)
    }
}

/// A kind of game that can be saved: SameGame's `History`, or a `MemoryGame`.
pub trait Recorded: Playable + Replayable + Clone {
    /// Its score, whether it is over, and what help the player has had.
    fn progress(&self) -> Progress;

    /// Whether it is a game of SameGame without a piece left.
    fn is_cleared(&self) -> bool {
        false
    }

    /// The names of those who play, if they are several.
    fn people(&self) -> Vec<String> {
        Vec::new()
    }

    /// Notes that the player had a hint.
    fn mark_hinted(&mut self);

    /// The lines of its record between the header and the moves.
    fn start_lines(&self) -> String;

    /// The line of its record for one move, without the line break.
    fn move_line(action: Self::Move) -> String;
}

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
                let game = samegame::read_game(reader, &header)?;
                check_progress(reader, header, game).map(Self::SameGame)
            }
            Setup::Memory(setup) => {
                let game = memory::read_game(reader, &header, setup)?;
                check_progress(reader, header, game).map(Self::Memory)
            }
        }
    }

    /// As [`Record::transcript`].
    pub fn transcript(&self) -> Transcript {
        match self {
            Self::SameGame(record) => record.transcript(),
            Self::Memory(record) => record.transcript(),
        }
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
        self.transcript().fmt(f)
    }
}

/// The record of `game`, if the header states what its moves led to.
fn check_progress<G: Recorded>(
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

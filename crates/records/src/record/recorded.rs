//! A game with its description, and what a record needs from either kind of game.

use std::fmt::{self, Debug};

use jiff::Timestamp;
use model::SetupError;

use super::day::Day;
use super::facts::Facts;
use super::header::{Header, Progress};
use crate::spec::{GameSpec, Playable};

/// A kind of game that can be saved: SameGame's `History`, or a `MemoryGame`.
pub trait Recorded: Playable + Clone + Debug {
    /// Its score and marks.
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

    /// Writes the lines between the header and `end`.
    ///
    /// # Errors
    ///
    /// The formatter's.
    fn write_body(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

/// A game and where it came from. It prints as the text of its file.
#[derive(Clone, Debug)]
pub struct Record<G> {
    /// Which game it is.
    pub spec: GameSpec,
    /// When it started.
    pub started: Timestamp,
    /// Whatever else is noted.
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
}

impl<G: Recorded> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.header().above(&self.game))
    }
}

impl Header {
    /// The text of a record with this header and `game`, whose progress it must state.
    pub fn above(&self, game: &impl Recorded) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            self.write(f)?;
            game.write_body(f)?;
            writeln!(f, "end")
        })
    }
}

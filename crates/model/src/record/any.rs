//! Reads a record of either game by playing it.

use super::reader::{MAX_RECORD_BYTES, Reader, yes_or_no};
use super::{Header, Record, Recorded, Setup, memory, samegame};
use crate::History;
use crate::memory::MemoryGame;
use crate::notation::ParseError;
use crate::notation::text::decode;

/// What a record file holds.
#[derive(Clone, Debug)]
pub enum AnyRecord {
    /// Any variant of SameGame.
    SameGame(Record<History>),
    /// The card game.
    Memory(Record<MemoryGame>),
}

impl AnyRecord {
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
        match header.setup {
            Setup::SameGame(setup) => {
                let game = samegame::read(reader, setup, &header)?;
                checked(reader, header, setup, game).map(Self::SameGame)
            }
            Setup::Memory(setup) => {
                let game = memory::read(reader, setup, &header)?;
                checked(reader, header, setup, game).map(Self::Memory)
            }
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

impl std::fmt::Display for AnyRecord {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::SameGame(record) => record.fmt(f),
            Self::Memory(record) => record.fmt(f),
        }
    }
}

/// The record of `game`, if the header states what its moves led to.
fn checked<G: Recorded>(
    reader: &Reader,
    Header { deal, started, progress: stated, .. }: Header,
    setup: G::Setup,
    mut game: G,
) -> Result<Record<G>, ParseError> {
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
    Ok(Record { setup, deal, started, game })
}

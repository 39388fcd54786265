//! The lines of a record above its board.

use std::fmt;

use jiff::Timestamp;

use super::reader::{MAX_RECORD_BYTES, Reader, flag, yes_or_no};
use super::{daily_seed, spec};
use crate::notation::text::decode;
use crate::notation::{ParseError, ParseErrorKind, natural};
use crate::spec::{GameSpec, Setup};

const MAGIC: &str = "samegame record ";
const NEWEST_FORMAT: u32 = 2;

/// What changes as a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Whether it has a move.
    pub has_moves: bool,
    /// Whether a move was ever taken back.
    pub used_undo: bool,
    /// Whether the player had a hint.
    pub used_hints: bool,
    /// Points in SameGame, turns in memory.
    pub score: i64,
    /// Whether the game is over.
    pub finished: bool,
}

/// What a record says about its game. It is unchecked until the whole record is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// Which game it is.
    pub spec: GameSpec,
    /// When the game started. A record keeps milliseconds.
    pub started: Timestamp,
    /// The state after the last move.
    pub progress: Progress,
}

impl Header {
    /// Reads the header from a record, or from its first bytes unless `is_whole`, and plays no move.
    /// `None` if the record looks damaged or those bytes do not tell; reading it in full then does.
    pub fn peek(bytes: &[u8], is_whole: bool) -> Option<Self> {
        let text = decode(bytes, MAX_RECORD_BYTES).ok()?;
        let mut header = Self::read(&mut Reader::new(&text)).ok()?;
        header.progress.has_moves = if is_whole {
            !text.trim_end().strip_suffix("end")?.trim_end().ends_with("moves:")
        } else {
            (header.progress.score != 0).then_some(true)?
        };
        Some(header)
    }

    /// The settings.
    pub fn setup(&self) -> Setup {
        self.spec.setup()
    }

    /// The seed that deals the board, if there is one.
    pub fn seed(&self) -> Option<u64> {
        self.spec.origin().seed()
    }

    /// Whether it is the daily deal of the day on which it was started.
    pub fn is_daily(&self) -> bool {
        self.seed() == Some(daily_seed(self.started))
    }

    /// Whether both headers belong to one game, perhaps at different points in it.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let key = |header: &Self| (header.spec, header.started.as_millisecond());
        key(self) == key(other)
    }

    /// The lines do not tell `has_moves`, which is left false.
    pub(super) fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let (format, too_new) = read_format(reader)?;
        let spec = spec::read(reader, format)?;
        let is_samegame = matches!(spec.setup(), Setup::SameGame(_));
        // So far, only memory has a second format.
        if format > 1 && is_samegame {
            return Err(too_new);
        }
        let started = reader.field("started", |time| time.parse().ok())?;
        let progress = Progress {
            has_moves: false,
            used_undo: reader
                .field("undo", |undo| flag(undo).filter(|&used| is_samegame || !used))?,
            used_hints: reader.field("hints", flag)?,
            score: reader.field("score", |score| score.parse().ok())?,
            finished: reader.field("finished", flag)?,
        };
        Ok(Self { spec, started, progress })
    }
}

/// The format, and the error to give if it holds what this version cannot read.
fn read_format(reader: &mut Reader) -> Result<(u32, ParseError), ParseError> {
    let Some(format @ 1..) =
        reader.next().and_then(|line| natural::<u32>(line.strip_prefix(MAGIC)?))
    else {
        return Err(reader.error(format!("not a record: it must start with '{MAGIC}1'")));
    };
    let cause = format!("record format {format} is from a newer version of samegame");
    let too_new = reader.error_of_kind(ParseErrorKind::NewerFormat, cause);
    if format > NEWEST_FORMAT { Err(too_new) } else { Ok((format, too_new)) }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { spec, started, progress } = *self;
        writeln!(f, "{MAGIC}{}", spec::format(spec.setup()))?;
        spec::write(spec, f)?;
        writeln!(f, "started: {started:.3}")?;
        writeln!(f, "undo: {}", yes_or_no(progress.used_undo))?;
        writeln!(f, "hints: {}", yes_or_no(progress.used_hints))?;
        writeln!(f, "score: {}", progress.score)?;
        writeln!(f, "finished: {}", yes_or_no(progress.finished))
    }
}

//! The lines of a record above its board.

use std::fmt;

use jiff::Timestamp;

use super::reader::{MAX_RECORD_BYTES, Reader, flag, yes_or_no};
use super::{Setup, daily_seed, setup};
use crate::notation::text::decode;
use crate::notation::{ParseError, ParseErrorKind, natural};

const MAGIC: &str = "samegame record ";
const NEWEST_FORMAT: u32 = 2;

/// Where a starting board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// Dealt from this seed.
    Seed(u64),
    /// The colours in order.
    Ordered,
    /// Given by the player.
    Given,
}

impl Deal {
    /// The seed, if the board came from one.
    pub fn seed(self) -> Option<u64> {
        if let Self::Seed(seed) = self { Some(seed) } else { None }
    }
}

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
    /// The settings.
    pub setup: Setup,
    /// Where the board came from.
    pub deal: Deal,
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

    /// Whether it is the daily deal of the day on which it was started.
    pub fn is_daily(&self) -> bool {
        self.deal.seed() == Some(daily_seed(self.started))
    }

    /// Whether both headers belong to one game, perhaps at different points in it.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let key = |header: &Self| (header.setup, header.deal, header.started.as_millisecond());
        key(self) == key(other)
    }

    /// The lines do not tell `has_moves`, which is left false.
    pub(super) fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let (format, too_new) = read_format(reader)?;
        let setup = setup::read(reader, format)?;
        // So far, only memory has a second format.
        if format > 1 && matches!(setup, Setup::SameGame(_)) {
            return Err(too_new);
        }
        let is_samegame = matches!(setup, Setup::SameGame(_));
        let deal = reader.field("deal", |deal| match deal {
            "ordered" => is_samegame.then_some(Deal::Ordered),
            "given" => Some(Deal::Given),
            _ => natural(deal.strip_prefix("seed ")?).map(Deal::Seed),
        })?;
        let started = reader.field("started", |time| time.parse().ok())?;
        let progress = Progress {
            has_moves: false,
            used_undo: reader
                .field("undo", |undo| flag(undo).filter(|&used| is_samegame || !used))?,
            used_hints: reader.field("hints", flag)?,
            score: reader.field("score", |score| score.parse().ok())?,
            finished: reader.field("finished", flag)?,
        };
        Ok(Self { setup, deal, started, progress })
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
        let Self { setup, deal, started, progress } = *self;
        writeln!(f, "{MAGIC}{}", setup::format(setup))?;
        setup::write(setup, f)?;
        match deal {
            Deal::Seed(seed) => writeln!(f, "deal: seed {seed}")?,
            Deal::Ordered => writeln!(f, "deal: ordered")?,
            Deal::Given => writeln!(f, "deal: given")?,
        }
        writeln!(f, "started: {started:.3}")?;
        writeln!(f, "undo: {}", yes_or_no(progress.used_undo))?;
        writeln!(f, "hints: {}", yes_or_no(progress.used_hints))?;
        writeln!(f, "score: {}", progress.score)?;
        writeln!(f, "finished: {}", yes_or_no(progress.finished))
    }
}

//! The lines of a record above its board.

use std::fmt;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::read::Reader;
use super::{Deal, Setup};
use crate::memory::{self, FirstCard, MemoryBoard};
use crate::notation::text::decode;
use crate::notation::{ParseError, natural};
use crate::{Colors, GameType, MAX_SWAPS, Size};

const MAGIC: &str = "samegame record ";
const FORMAT: u32 = 1;

/// What is fixed when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The settings.
    pub setup: Setup,
    /// Where the board came from.
    pub deal: Deal,
    /// When it started. A record keeps milliseconds.
    pub started: SystemTime,
}

/// What changes as a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Whether a move was ever taken back.
    pub used_undo: bool,
    /// Whether the player had a hint.
    pub used_hints: bool,
    /// Points in SameGame, turns in memory.
    pub score: i64,
    /// Whether the game is over.
    pub finished: bool,
}

/// What a record says of itself, unchecked until the whole record is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// The start.
    pub origin: Origin,
    /// The state after the last move.
    pub standing: Standing,
}

impl Origin {
    /// The start in UTC, such as `2026-01-31T12:00:00.000Z`.
    pub fn timestamp(&self) -> String {
        timestamp(self.started)
    }
}

fn timestamp(time: SystemTime) -> String {
    let end_of_9999 = UNIX_EPOCH + Duration::from_secs(253_402_300_799);
    humantime::format_rfc3339_millis(time.clamp(UNIX_EPOCH, end_of_9999)).to_string()
}

/// The UTC date, such as `2026-01-31`.
pub fn date(time: SystemTime) -> String {
    timestamp(time)[..10].to_string()
}

/// The seed of the daily deal: the digits of the UTC date, such as 20260131.
pub fn daily_seed(time: SystemTime) -> u64 {
    date(time)
        .bytes()
        .filter(u8::is_ascii_digit)
        .fold(0, |seed, digit| seed * 10 + u64::from(digit - b'0'))
}

impl Header {
    /// Reads the header from the start of a record, without the rest.
    ///
    /// # Errors
    ///
    /// A line that is missing or wrong, or a newer format.
    pub fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        Self::read(&mut Reader::new(&decode(bytes, super::MAX_RECORD_BYTES)?))
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, ParseError> {
        let format = reader.next().and_then(|line| natural::<u32>(line.strip_prefix(MAGIC)?));
        match format {
            Some(FORMAT) => {}
            Some(newer @ FORMAT..) => {
                return Err(reader
                    .error(format!("record format {newer} is from a newer version of samegame")));
            }
            _ => {
                return Err(
                    reader.error(format!("not a record: it must start with '{MAGIC}{FORMAT}'"))
                );
            }
        }
        let setup = read_setup(reader)?;
        let deal = reader.field("deal", |deal| match deal {
            "ordered" => setup.game_type().map(|_| Deal::Ordered),
            "given" => Some(Deal::Given),
            _ => natural(deal.strip_prefix("seed ")?).map(Deal::Seed),
        })?;
        let started = reader.field("started", |time| humantime::parse_rfc3339(time).ok())?;
        let standing = Standing {
            used_undo: reader.field("undo", |undo| {
                flag(undo).filter(|&used| !used || setup.game_type().is_some())
            })?,
            used_hints: reader.field("hints", flag)?,
            score: reader.field("score", |score| score.parse().ok())?,
            finished: reader.field("finished", flag)?,
        };
        Ok(Self { origin: Origin { setup, deal, started }, standing })
    }
}

fn read_setup(reader: &mut Reader) -> Result<Setup, ParseError> {
    let game_type = reader.field("game", |name| {
        if name == memory::NAME { Some(None) } else { GameType::from_name(name).map(Some) }
    })?;
    let size = reader.field("size", |size| {
        let (rows, cols) = size.split_once('x')?;
        let size = Size::new(natural(rows)?, natural(cols)?).ok()?;
        (game_type.is_some() || MemoryBoard::check(size).is_ok()).then_some(size)
    })?;
    let Some(game_type) = game_type else {
        return Ok(Setup::Memory {
            size,
            first_card: reader.field("first card", FirstCard::from_name)?,
        });
    };
    let read_swaps =
        |_| reader.field("swaps", |swaps| natural(swaps).filter(|&swaps| swaps <= MAX_SWAPS));
    let swaps = game_type.default_swaps().map(read_swaps).transpose()?;
    let colors = reader.field("colors", |colors| Colors::new(natural(colors)?).ok())?;
    let clearable = game_type.can_deal_clearable() && reader.field("clearable", flag)?;
    Ok(Setup::SameGame { game_type, size, swaps, colors, clearable })
}

fn flag(text: &str) -> Option<bool> {
    [true, false].into_iter().find(|&flag| yes_or_no(flag) == text)
}

pub(super) fn yes_or_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { origin: Origin { setup, deal, .. }, standing } = *self;
        writeln!(f, "{MAGIC}{FORMAT}\ngame: {}\nsize: {}", setup.name(), setup.size())?;
        match setup {
            Setup::SameGame { game_type, swaps, colors, clearable, .. } => {
                swaps.iter().try_for_each(|swaps| writeln!(f, "swaps: {swaps}"))?;
                writeln!(f, "colors: {}", colors.count())?;
                if game_type.can_deal_clearable() {
                    writeln!(f, "clearable: {}", yes_or_no(clearable))?;
                }
            }
            Setup::Memory { first_card, .. } => writeln!(f, "first card: {first_card}")?,
        }
        match deal {
            Deal::Seed(seed) => writeln!(f, "deal: seed {seed}")?,
            Deal::Ordered => writeln!(f, "deal: ordered")?,
            Deal::Given => writeln!(f, "deal: given")?,
        }
        writeln!(f, "started: {}", self.origin.timestamp())?;
        writeln!(
            f,
            "undo: {}\nhints: {}",
            yes_or_no(standing.used_undo),
            yes_or_no(standing.used_hints)
        )?;
        writeln!(f, "score: {}\nfinished: {}", standing.score, yes_or_no(standing.finished))
    }
}

//! The settings of either game, and their lines in a record.

use std::fmt;

use super::reader::{Reader, flag, yes_or_no};
use super::{MemorySetup, SameGameSetup};
use crate::memory::{self, DeckKind, FirstCard, Level, MemoryBoard, Players};
use crate::notation::{ParseError, natural};
use crate::{Colors, GameType, MAX_SWAPS, Size};

/// The settings of either game. Scores compare only within one setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Setup {
    /// A variant of SameGame.
    SameGame(SameGameSetup),
    /// The card game.
    Memory(MemorySetup),
}

impl From<SameGameSetup> for Setup {
    fn from(setup: SameGameSetup) -> Self {
        Self::SameGame(setup)
    }
}

impl From<MemorySetup> for Setup {
    fn from(setup: MemorySetup) -> Self {
        Self::Memory(setup)
    }
}

impl Setup {
    /// The game's name, as players type it.
    pub fn name(self) -> &'static str {
        match self {
            Self::SameGame(setup) => setup.game_type.name(),
            Self::Memory(_) => memory::NAME,
        }
    }

    /// The game's rules in a few sentences.
    pub fn summary(self) -> &'static str {
        match self {
            Self::SameGame(setup) => setup.game_type.summary(),
            Self::Memory(setup) if setup.is_contest() => memory::CONTEST_SUMMARY,
            Self::Memory(_) => memory::SUMMARY,
        }
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        match self {
            Self::SameGame(setup) => setup.size,
            Self::Memory(setup) => setup.size,
        }
    }

    /// Whether the score counts turns, so that lower is better.
    pub fn counts_turns(self) -> bool {
        matches!(self, Self::Memory(_))
    }

    /// Whether several play, so that the game has a winner in place of a score.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Memory(setup) if setup.is_contest())
    }

    /// The oldest format that can hold the game.
    pub(super) fn format(self) -> u32 {
        match self {
            Self::Memory(setup) if !setup.is_plain() => 2,
            _ => 1,
        }
    }

    pub(super) fn read(reader: &mut Reader, format: u32) -> Result<Self, ParseError> {
        let variant = reader.field("game", |name| {
            if name == memory::NAME { Some(None) } else { GameType::from_name(name).map(Some) }
        })?;
        Ok(match variant {
            Some(game_type) => read_samegame(reader, game_type)?.into(),
            None => read_memory(reader, format)?.into(),
        })
    }

    pub(super) fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "game: {}\nsize: {}", self.name(), self.size())?;
        match self {
            Self::SameGame(setup) => write_samegame(setup, f),
            Self::Memory(setup) => write_memory(setup, f),
        }
    }
}

fn parse_size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once('x')?;
    Size::new(natural(rows)?, natural(cols)?).ok()
}

fn read_samegame(reader: &mut Reader, game_type: GameType) -> Result<SameGameSetup, ParseError> {
    let size = reader.field("size", parse_size)?;
    let read_swaps =
        |_| reader.field("swaps", |swaps| natural(swaps).filter(|&swaps| swaps <= MAX_SWAPS));
    let swaps = game_type.default_swaps().map(read_swaps).transpose()?;
    let colors = reader.field("colors", |colors| Colors::new(natural(colors)?).ok())?;
    let clearable = game_type.can_deal_clearable() && reader.field("clearable", flag)?;
    Ok(SameGameSetup { game_type, size, swaps, colors, clearable })
}

fn write_samegame(setup: SameGameSetup, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if let Some(swaps) = setup.swaps {
        writeln!(f, "swaps: {swaps}")?;
    }
    writeln!(f, "colors: {}", setup.colors.count())?;
    if setup.game_type.can_deal_clearable() {
        writeln!(f, "clearable: {}", yes_or_no(setup.clearable))?;
    }
    Ok(())
}

fn read_memory(reader: &mut Reader, format: u32) -> Result<MemorySetup, ParseError> {
    let size = reader.field("size", |size| MemoryBoard::check(parse_size(size)?).ok())?;
    let mut setup = MemorySetup::solo(size, reader.field("first card", FirstCard::from_name)?);
    if format > 1 {
        let own = |name: &str| (name == DeckKind::Own.name()).then_some(DeckKind::Own);
        setup.deck = reader.field("deck", |name| DeckKind::from_name(name).or(own(name)))?;
        setup.people = reader.field("people", |people| {
            natural(people).filter(|people| (1..=Players::MAX).contains(people))
        })?;
        setup.computer = reader.field("computer", |name| {
            if name == "none" { Some(None) } else { Level::from_name(name).map(Some) }
        })?;
    }
    Ok(setup)
}

fn write_memory(setup: MemorySetup, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    writeln!(f, "first card: {}", setup.first_card)?;
    if !setup.is_plain() {
        writeln!(f, "deck: {}\npeople: {}", setup.deck, setup.people)?;
        writeln!(f, "computer: {}", setup.computer.map_or("none", Level::name))?;
    }
    Ok(())
}

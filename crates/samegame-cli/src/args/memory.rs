//! The arguments that choose a memory deal, its players and its deck.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use controller::ports::Ports;
use model::memory::{Deck, DeckKind, FirstCard, Level, MemoryBoard, MemoryGame, Players};
use model::record::{Deal, MemorySetup, Record};
use model::{SetupError, Size};

use super::common::{SaveArgs, SeedArgs, UsageError};
use super::numbers::{self, SizeArgs};
use crate::boards::Source;
use crate::{files, warnings};

pub(super) const EXAMPLES: &str = "\
Examples:
  samegame memory 4 6                                12 pairs
  samegame memory --first-card shown                 the easier game
  samegame memory --players Ann,Ben --deck animals   two people, and pictures
  samegame memory --computer hard --deck words.csv   your own pairs, against the computer";

#[derive(Args)]
#[command(mut_args = |arg| SizeArgs::describe(arg, MemoryBoard::MAX_SIDE, MemoryBoard::DEFAULT_SIZE))]
pub(crate) struct MemoryArgs {
    #[command(flatten)]
    size: SizeArgs,
    #[arg(hide = true, allow_negative_numbers = true)]
    surplus: Vec<OsString>,
    #[command(flatten)]
    pub(crate) seed: SeedArgs,
    /// Lay the first game out as in FILE; later games shuffle the same cards
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) board: Option<PathBuf>,
    /// Take the N-th board of a file that holds several
    #[arg(long, value_name = "N", requires = "board", allow_negative_numbers = true)]
    pick: Option<NonZero<usize>>,
    /// Whether the first card shows before the second is chosen; shown is easier
    /// [default: hidden; shown on the full screen or with several players]
    #[arg(long, value_name = "HOW")]
    #[arg(value_parser = PossibleValuesParser::new(["hidden", "shown"]).try_map(|name| FirstCard::from_name(&name).ok_or("unknown")))]
    first_card: Option<FirstCard>,
    /// Who plays: names such as Ann,Ben, or how many; 2 to 6 with the computer
    #[arg(long, value_name = "NAMES|N", allow_negative_numbers = true)]
    players: Option<String>,
    /// Add the computer as the last player
    #[arg(long, value_name = "LEVEL", value_parser = level_parser(), ignore_case = true)]
    computer: Option<Level>,
    /// The cards: numbers, letters, animals, sums, or a FILE with one pair on each line
    #[arg(long, value_name = "DECK|FILE", value_hint = ValueHint::FilePath)]
    deck: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) save: SaveArgs,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    let names = PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()));
    names.try_map(|name| Level::from_name(&name.to_lowercase()).ok_or("unknown"))
}

impl MemoryArgs {
    pub(crate) fn record(&self, full_screen: bool, ports: &Ports) -> Result<Record<MemoryGame>> {
        let players = self.players().map_err(|error| UsageError(format!("--players: {error}")))?;
        let default =
            if full_screen || players.is_some() { FirstCard::Shown } else { FirstCard::Hidden };
        let (deck, started) = (self.deck()?, (ports.now)());
        let seed = self.seed.choose(started, ports);
        let (deal, board) = match &self.board {
            Some(path) => (Deal::Given, Source::open(path)?.layout(self.pick)?),
            None => {
                let mut board = MemoryBoard::new(self.size(&deck)?)?;
                board.shuffle(seed);
                (Deal::Seed(seed), board)
            }
        };
        let name = || self.deck.clone().unwrap_or_default().display().to_string();
        let game = MemoryGame::new(board, self.first_card.unwrap_or(default));
        let mut game = game.with_deck(deck, seed).with_context(name)?;
        if let Some(players) = players {
            game = game.with_players(players, seed);
        }
        Ok(Record { setup: MemorySetup::of(&game), deal, started, game })
    }

    fn players(&self) -> Result<Option<Players>, SetupError> {
        let Some(names) = self.players.as_deref() else {
            return self.computer.map(|level| Players::numbered(1, Some(level))).transpose();
        };
        Ok(Some(match names.trim().parse() {
            Ok(people) => Players::numbered(people, self.computer)?,
            Err(_) => Players::new(&names.split(',').collect::<Vec<_>>(), self.computer)?,
        }))
    }

    fn deck(&self) -> Result<Deck> {
        let Some(path) = &self.deck else { return Ok(Deck::default()) };
        match DeckKind::from_name(&path.to_string_lossy().to_lowercase()) {
            Some(kind) => Ok(Deck::built_in(kind)),
            None if path.exists() => files::deck(path),
            None => {
                files::deck(path).context("--deck takes numbers, letters, animals, sums or a file")
            }
        }
    }

    /// A small deck gets a board that fits it, unless a size is asked for.
    fn size(&self, deck: &Deck) -> Result<Size> {
        let usual = MemoryBoard::DEFAULT_SIZE;
        let default = deck.largest_board(usual.cells() / 2).unwrap_or(usual);
        let size = self.size.size(MemoryBoard::MAX_SIDE, default)?;
        numbers::ignore(&self.surplus);
        Ok(MemoryBoard::new(size).map(|_| size).unwrap_or_else(|error| {
            warnings::warn(&format!("{error}; using {default}"));
            default
        }))
    }
}

//! The arguments that choose a memory deal.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use controller::ports::Ports;
use model::memory::{FirstCard, MemoryBoard, MemoryGame};
use model::record::{Deal, MemorySetup, Record};

use super::common::{SaveArgs, SeedArgs};
use super::numbers::{self, SizeArgs};
use crate::{files, warnings};

pub(super) const EXAMPLES: &str = "\
Examples:
  samegame memory 4 6                  12 pairs
  samegame memory --first-card shown   the easier game";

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
    board: Option<PathBuf>,
    /// Whether the first card shows before the second is chosen; shown is easier
    /// [default: hidden, or shown on the full screen]
    #[arg(long, value_name = "HOW")]
    #[arg(value_parser = PossibleValuesParser::new(["hidden", "shown"]).try_map(|name| FirstCard::from_name(&name).ok_or("unknown")))]
    first_card: Option<FirstCard>,
    #[command(flatten)]
    pub(crate) save: SaveArgs,
}

impl MemoryArgs {
    pub(crate) fn record(&self, full_screen: bool, ports: &Ports) -> Result<Record<MemoryGame>> {
        let default = if full_screen { FirstCard::Shown } else { FirstCard::Hidden };
        let (first_card, started) = (self.first_card.unwrap_or(default), (ports.now)());
        if let Some(path) = &self.board {
            let board = files::layout(path)?;
            let setup = MemorySetup { size: board.size(), first_card };
            return Ok(Record {
                setup,
                deal: Deal::Given,
                started,
                game: MemoryGame::new(board, first_card),
            });
        }
        let mut size = self.size.size(MemoryBoard::MAX_SIDE, MemoryBoard::DEFAULT_SIZE)?;
        numbers::ignore(&self.surplus);
        if let Err(error) = MemoryBoard::new(size) {
            size = MemoryBoard::DEFAULT_SIZE;
            warnings::warn(&format!("{error}; using {size}"));
        }
        let (setup, seed) = (MemorySetup { size, first_card }, self.seed.choose(started, ports));
        Ok(Record { setup, deal: Deal::Seed(seed), started, game: setup.deal(seed)? })
    }
}

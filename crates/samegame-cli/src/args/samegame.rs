//! The arguments that choose a SameGame deal.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, Command, ValueHint, value_parser};
use controller::ports::Ports;
use model::record::{Deal, Record, SameGameSetup};
use model::{Board, Colors, GameType, History, MAX_SWAPS, Size};

use super::common::{SeedArgs, UsageError};
use super::numbers::{self, SizeArgs};
use crate::boards::Source;
use crate::warnings;

#[derive(Args)]
pub(crate) struct DealArgs {
    #[command(flatten)]
    size: SizeArgs,
    #[arg(value_name = "S", allow_negative_numbers = true)]
    swap_count: Option<OsString>,
    #[arg(hide = true, allow_negative_numbers = true)]
    surplus: Vec<OsString>,
    #[command(flatten)]
    pub(crate) seed: SeedArgs,
    /// Deal the colors in order, row by row
    #[arg(long, conflicts_with_all = ["seed", "daily", "board"])]
    ordered: bool,
    /// Deal a board that is sure to be clearable
    #[arg(long, conflicts_with_all = ["ordered", "board"])]
    clearable: bool,
    /// Start from the board in FILE, or from a game ID of Simon Tatham's Same Game
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "seed")]
    pub(crate) board: Option<PathBuf>,
    /// Take the N-th board of a file that holds several
    #[arg(long, value_name = "N", requires = "board", allow_negative_numbers = true)]
    pick: Option<NonZero<usize>>,
    /// Set S without R and C
    #[arg(long, value_name = "S", allow_negative_numbers = true, conflicts_with = "swap_count")]
    #[arg(value_parser = value_parser!(u32).range(..=i64::from(MAX_SWAPS)))]
    swaps: Option<u32>,
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = parse_colors)]
    colors: Option<Colors>,
}

fn parse_colors(text: &str) -> Result<Colors, model::SetupError> {
    Colors::new(text.parse().unwrap_or(0))
}

/// Puts the variant's defaults into the help, and hides what it lacks.
pub(super) fn describe(command: Command, game_type: GameType) -> Command {
    let swaps = game_type.default_swaps();
    command.mut_args(|arg| match (arg.get_id().as_str(), swaps) {
        ("swap_count", Some(swaps)) => {
            arg.help(format!("Swaps, 0 to {MAX_SWAPS} [default: {swaps}]"))
        }
        ("swap_count" | "swaps", None) => arg.hide(true),
        ("clearable", _) => arg.hide(!game_type.can_deal_clearable()),
        ("colors", _) => arg.help(format!(
            "Deal K colors, 2 to 6 [default: {}]",
            game_type.default_colors().count()
        )),
        _ => SizeArgs::describe(arg, Size::MAX_SIDE, game_type.default_size()),
    })
}

impl DealArgs {
    pub(crate) fn record(&self, game_type: GameType, ports: &Ports) -> Result<Record<History>> {
        let (mut setup, started) = (self.setup(game_type)?, (ports.now)());
        let (deal, game) = if let Some(source) = &self.board {
            let board = Source::open(source)?.board(self.pick)?;
            setup = self.setup_for(setup, &board);
            (Deal::Given, setup.start(board))
        } else if self.ordered {
            (Deal::Ordered, setup.start(Board::ordered(setup.size, setup.colors)))
        } else {
            let seed = self.seed.choose(started, ports);
            (Deal::Seed(seed), setup.deal(seed))
        };
        Ok(Record {
            setup,
            deal,
            started,
            game: game.map_err(|error| UsageError(error.to_string()))?,
        })
    }

    pub(crate) fn setup(&self, game_type: GameType) -> Result<SameGameSetup> {
        if self.swaps.is_some() && game_type.default_swaps().is_none() {
            bail!(UsageError(format!(
                "--swaps cannot be used with {game_type}, which has no swaps"
            )));
        }
        if self.clearable && !game_type.can_deal_clearable() {
            bail!(UsageError(format!(
                "--clearable cannot be used with {game_type}, only with classic"
            )));
        }
        Ok(SameGameSetup {
            game_type,
            size: self.size.size(Size::MAX_SIDE, game_type.default_size())?,
            swaps: self.swaps(game_type),
            colors: self.colors.unwrap_or(game_type.default_colors()),
            clearable: self.clearable,
        })
    }

    fn swaps(&self, game_type: GameType) -> Option<u32> {
        let read = |default| {
            numbers::lenient(
                self.swap_count.as_ref(),
                "swaps",
                0..=MAX_SWAPS as usize,
                default as usize,
            )
        };
        let swaps = game_type
            .default_swaps()
            .map(|default| self.swaps.unwrap_or_else(|| read(default) as u32));
        numbers::ignore(self.swap_count.iter().filter(|_| swaps.is_none()).chain(&self.surplus));
        swaps
    }

    /// `setup` with the size and the colours of a given board.
    pub(crate) fn setup_for(&self, setup: SameGameSetup, board: &Board) -> SameGameSetup {
        let used = Colors::of(board);
        if let Some(asked) = self.colors.filter(|&asked| asked < used) {
            warnings::warn_once(&format!(
                "the board needs {} colors; ignoring --colors {}",
                used.count(),
                asked.count()
            ));
        }
        SameGameSetup { size: board.size(), colors: self.colors.unwrap_or(used).max(used), ..setup }
    }
}

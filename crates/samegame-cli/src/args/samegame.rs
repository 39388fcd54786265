//! The arguments that choose a SameGame deal or a puzzle.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, Error, FromArgMatches, Subcommand, ValueHint, value_parser};
use model::{Colors, GameType, MAX_SWAPS};
use records::puzzles::{OffLadder, Puzzle};
use records::spec::{Key, SameGameSetup, Setup, Value};
use scene::messages::setup::tagline;

use super::common::{SaveArgs, SeedArgs, UsageError};
use super::numbers;
use super::numbers::SizeArgs;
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
    #[arg(long, conflicts_with_all = ["seed", "daily", "date", "board"])]
    pub(crate) ordered: bool,
    /// Deal a board that is sure to be clearable
    #[arg(long, conflicts_with_all = ["ordered", "board"])]
    clearable: bool,
    /// Start from the board in FILE, or from a game ID of Simon Tatham's Same Game
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "seed")]
    pub(crate) board: Option<PathBuf>,
    /// Take the N-th board of a file that holds several
    #[arg(long, value_name = "N", requires = "board", allow_negative_numbers = true)]
    pub(crate) pick: Option<NonZero<usize>>,
    /// Set S without R and C
    #[arg(long, value_name = "S", allow_negative_numbers = true, conflicts_with = "swap_count")]
    #[arg(value_parser = value_parser!(u32).range(..=i64::from(MAX_SWAPS)))]
    swaps: Option<u32>,
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = parse_colors)]
    pub(crate) colors: Option<Colors>,
}

impl DealArgs {
    /// Warns of `--pick` for a deal that comes from no file. clap lets it pass beside any option
    /// that rules `--board` out, such as `--boards` and `--seed`.
    pub(crate) fn ignore_pick(&self) {
        if let Some(number) = self.pick {
            warnings::warn(&format!("there is no file to pick from; ignoring --pick {number}"));
        }
    }

    pub(crate) fn setup(&self, game_type: GameType) -> Result<SameGameSetup, UsageError> {
        let standard = SameGameSetup::standard(game_type);
        let colors = self.colors.unwrap_or(standard.colors);
        let mut setup = Setup::from(SameGameSetup { colors, ..standard });
        if let Some(swaps) = self.swaps {
            setup = setup.with(Key::Swaps, Value::Number(swaps as usize)).map_err(|_| {
                UsageError(format!("--swaps cannot be used with {game_type}, which has no swaps"))
            })?;
        }
        if self.clearable {
            setup = setup.with(Key::Clearable, Value::Flag(true)).map_err(|_| {
                UsageError::only_with("--clearable", game_type, GameType::can_deal_clearable)
            })?;
        }

        setup = self.size.apply(setup);
        if setup.get(Key::Swaps).is_some() {
            setup = numbers::with_typed(setup, Key::Swaps, "swaps", self.swap_count.as_ref());
            numbers::warn_of_surplus(&self.surplus);
        } else {
            numbers::warn_of_surplus(self.swap_count.iter().chain(&self.surplus));
        }
        Ok(setup.samegame().unwrap_or(standard))
    }
}

fn parse_colors(text: &str) -> Result<Colors, model::SetupError> {
    Colors::new(text.parse().unwrap_or(0))
}

/// Puts the variant's defaults into the help, and hides what it lacks.
fn describe_variant(command: Command, game_type: GameType) -> Command {
    let defaults = Setup::from(SameGameSetup::standard(game_type));
    command.mut_args(|arg| match arg.get_id().as_str() {
        "swap_count" => numbers::describe(arg, "Swaps", defaults, Key::Swaps),
        "colors" => numbers::describe(arg, "Deal K colors", defaults, Key::Colors),
        "swaps" => arg.hide(defaults.get(Key::Swaps).is_none()),
        "clearable" => arg.hide(defaults.get(Key::Clearable).is_none()),
        _ => SizeArgs::describe(arg, defaults),
    })
}

/// The variant that was named, and the arguments `A` that every variant takes.
pub(crate) struct Variant<A> {
    pub(crate) game_type: GameType,
    pub(crate) args: A,
}

impl<A: Args> Variant<A> {
    fn subcommand(game_type: GameType) -> Command {
        Command::new(game_type.name())
            .about(tagline(game_type.summary()))
            .long_about(game_type.summary())
            .defer(Self::add_arguments)
    }

    /// clap calls this only once it needs them, and passes nothing but the command.
    fn add_arguments(command: Command) -> Command {
        let Some(game_type) = GameType::from_name(command.get_name()) else { return command };
        describe_variant(A::augment_args(command), game_type)
    }
}

impl<A: Args> Subcommand for Variant<A> {
    fn augment_subcommands(parent: Command) -> Command {
        parent.subcommands(GameType::ALL.iter().copied().map(Self::subcommand))
    }

    fn augment_subcommands_for_update(parent: Command) -> Command {
        Self::augment_subcommands(parent)
    }

    fn has_subcommand(name: &str) -> bool {
        GameType::from_name(name).is_some()
    }
}

impl<A: Args> FromArgMatches for Variant<A> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let missing = || Error::new(ErrorKind::MissingSubcommand);
        let (name, matches) = matches.subcommand().ok_or_else(missing)?;
        let game_type = GameType::from_name(name).ok_or_else(missing)?;
        Ok(Self { game_type, args: A::from_arg_matches(matches)? })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct PuzzleArgs {
    /// Play only this puzzle [default: the first unsolved one, and then the next]
    #[arg(value_name = "N", value_parser = parse_puzzle, allow_negative_numbers = true)]
    pub(crate) puzzle: Option<&'static Puzzle>,
    /// Show the ladder, and what is solved
    #[arg(long, conflicts_with_all = ["puzzle", "file"])]
    pub(crate) list: bool,
    /// Put right the mistakes of your reviewed games, with the answers hidden
    #[arg(long, conflicts_with_all = ["puzzle", "file", "list"])]
    pub(crate) mistakes: bool,
    /// Print the list as JSON
    #[arg(long, requires = "list", conflicts_with_all = ["puzzle", "file"])]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) save: SaveArgs,
}

fn parse_puzzle(text: &str) -> Result<&'static Puzzle, OffLadder> {
    Puzzle::numbered(text.parse().map_err(|_| OffLadder)?)
}

//! The command line. This one definition feeds parsing, help, completions and the manual page.

mod memory;
mod numbers;
mod samegame;
mod solve;
mod variant;

use std::io::Write;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use model::GameType;
use model::record::{Setup, daily_seed};

use crate::session::{Start, random_seed};
use memory::MemoryArgs;
pub(crate) use samegame::DealArgs;
pub(crate) use solve::SolveArgs;
pub(crate) use variant::Variant;

const EXAMPLES: &str = "\
Examples:
  samegame                           the full-screen menu
  samegame gravity 7 8 5             7 rows, 8 columns, 5 swaps
  samegame memory                    the card game
  samegame classic --daily --tui     the deal that everyone gets today, full screen
  samegame resume                    go on with the latest unfinished game
  samegame solve classic --seed 7    the solver's moves for a deal";

/// SameGame and the memory card game, in a terminal.
#[derive(Parser)]
#[command(name = "samegame", bin_name = "samegame", version, after_help = EXAMPLES, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) display: DisplayArgs,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Play(Variant<PlayArgs>),
    #[command(about = view::report::tagline(model::memory::SUMMARY), after_help = memory::EXAMPLES)]
    Memory(MemoryArgs),
    /// Go on with a saved game
    Resume {
        /// The record [default: the latest unfinished game]
        file: Option<PathBuf>,
    },
    /// Show each move of a saved game and the state after it
    Replay {
        /// The record
        file: PathBuf,
    },
    /// List the best ten games of each setup
    Scores {
        /// Only this game
        #[arg(value_parser = game_names())]
        game: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Find a good way to play a deal, and print its moves
    ///
    /// VARIANT is the name of a SameGame variant. It takes the same R, C, S and deal options as
    /// when it is played.
    #[command(arg_required_else_help = false)]
    Solve(SolveArgs),
    /// Compare a saved game with the solver's, and name the move that cost the most
    Review(ReviewArgs),
    /// Print the completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, for man
    Man,
}

impl Command {
    pub(crate) fn only_prints(&self) -> bool {
        matches!(
            self,
            Self::Solve(_) | Self::Scores { json: true, .. } | Self::Completions { .. } | Self::Man
        )
    }
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) deal: DealArgs,
    #[command(flatten)]
    pub(crate) save: SaveArgs,
}

#[derive(Args)]
pub(crate) struct ReviewArgs {
    /// The record
    pub(crate) file: PathBuf,
    /// Replay the solver's line on this deal
    #[arg(long, conflicts_with = "retry")]
    pub(crate) watch: bool,
    /// Play on from before the costliest move, as a new game
    #[arg(long)]
    pub(crate) retry: bool,
}

#[derive(Args)]
pub(crate) struct SaveArgs {
    /// Keep the game's record in FILE, which must not exist yet
    #[arg(long = "save", value_name = "FILE")]
    pub(crate) file: Option<PathBuf>,
}

#[derive(Args)]
struct SeedArgs {
    /// Deal the same board as every other game with this seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Take today's deal, which is the same for everyone (UTC)
    #[arg(long, conflicts_with_all = ["seed", "board"])]
    daily: bool,
}

impl SeedArgs {
    fn start(&self, setup: Setup) -> Result<Start> {
        let daily = self.daily.then(|| daily_seed(SystemTime::now()));
        let start =
            Start::seeded(setup, self.seed.or(daily).unwrap_or_else(random_seed), self.seed);
        Ok(start.map_err(|error| UsageError(error.to_string()))?)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Display")]
pub(crate) struct DisplayArgs {
    /// Play full screen, with mouse, preview and animation
    #[arg(long, global = true)]
    pub(crate) tui: bool,
    /// Draw the full screen in ASCII alone
    #[arg(long, global = true)]
    pub(crate) ascii: bool,
    /// Show each move on the full screen at once
    #[arg(long, global = true)]
    pub(crate) no_animation: bool,
    /// When to use color; auto honors NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(crate) color: ColorChoice,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum ColorChoice {
    Auto,
    Always,
    Never,
}

/// A fault of the command line, which has its own exit status.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct UsageError(pub(crate) String);

fn game_names() -> Vec<&'static str> {
    GameType::ALL.iter().map(|game_type| game_type.name()).chain([model::memory::NAME]).collect()
}

/// `None` once help or the version has been printed.
pub(crate) fn parse() -> Result<Option<Cli>> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Ok(Some(cli)),
        Err(error) => error,
    };
    let text = error.to_string();
    if !error.use_stderr() {
        return crate::print(|output| output.write_all(text.as_bytes())).map(|()| None);
    }
    let mut message = text.trim_start_matches("error: ").trim_end().to_string();
    if error.kind() == ErrorKind::InvalidSubcommand {
        let is_solve = message.contains("Usage: samegame solve");
        let names: Vec<_> = game_names()
            .into_iter()
            .filter(|&name| !is_solve || name != model::memory::NAME)
            .collect();
        let (fault, kind) = if is_solve {
            ("no solver for", "variants")
        } else {
            ("unknown game or command", "games")
        };
        let games = format!("\n\nThe {kind} are {}.\n\nUsage:", names.join(", "));
        message =
            message.replacen("unrecognized subcommand", fault, 1).replacen("\n\nUsage:", &games, 1);
    }
    Err(UsageError(message).into())
}

pub(crate) fn missing_game() -> UsageError {
    UsageError(format!(
        "name a game to play; the menu needs a terminal\n\n{}",
        Cli::command().render_help()
    ))
}

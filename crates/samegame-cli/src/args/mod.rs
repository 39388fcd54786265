//! The command line. This one definition feeds parsing and help.

mod memory;
mod numbers;
mod samegame;
mod variant;

use std::io::Write;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use model::GameType;
use model::record::daily_seed;

use memory::MemoryArgs;
pub(crate) use samegame::DealArgs;
pub(crate) use variant::Variant;

const EXAMPLES: &str = "\
Examples:
  samegame gravity 7 8 5             7 rows, 8 columns, 5 swaps
  samegame memory                    the card game
  samegame classic --daily           the deal that everyone gets today
  samegame resume                    go on with the latest unfinished game";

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
    #[command(about = variant::tagline(model::memory::SUMMARY), after_help = memory::EXAMPLES)]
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
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) deal: DealArgs,
    #[command(flatten)]
    pub(crate) save: SaveArgs,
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
    fn first(&self) -> u64 {
        let daily = self.daily.then(|| daily_seed(SystemTime::now()));
        self.seed.or(daily).unwrap_or_else(crate::session::random_seed)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Display")]
pub(crate) struct DisplayArgs {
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
        let games = format!("\n\nThe games are {}.\n\nUsage:", game_names().join(", "));
        message = message
            .replacen("unrecognized subcommand", "unknown game or command", 1)
            .replacen("\n\nUsage:", &games, 1);
    }
    Err(UsageError(message).into())
}

pub(crate) fn missing_game() -> UsageError {
    UsageError(format!("name a game to play\n\n{}", Cli::command().render_help()))
}

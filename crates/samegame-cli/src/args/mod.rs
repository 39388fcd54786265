//! The command line. This one definition feeds parsing, help, completions and the manual page.

mod common;
mod memory;
mod numbers;
mod samegame;
mod search;

use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, Parser, Subcommand, ValueHint};
use model::GameType;
use records::scores::Month;
use records::settings::Flags;
use scene::messages::setup::tagline;

use common::{NameArgs, SaveArgs, hidden_options};
use samegame::Variant;

pub(crate) use common::{ColorChoice, DisplayArgs, UsageError};
pub(crate) use memory::{DeckChoice, MemoryArgs};
pub(crate) use samegame::{DealArgs, PuzzleArgs};
pub(crate) use search::{ArenaArgs, Search, SetArgs, SolveArgs};

const EXAMPLES: &str = "\
Examples:
  samegame                           the full-screen menu
  samegame gravity 7 8 5             7 rows, 8 columns, 5 swaps
  samegame puzzle --tui              learn the game from puzzles, full screen
  samegame memory                    the card game
  samegame classic --daily --tui     today's 15x15 deal, full screen
  samegame resume                    go on with the latest unfinished game
  samegame solve classic --seed 7    the solver's moves for a deal";

/// SameGame and the memory card game, in a terminal.
#[derive(Parser)]
#[command(name = "samegame", bin_name = "samegame", version, after_help = EXAMPLES, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    name: NameArgs,
    #[command(flatten)]
    pub(crate) display: DisplayArgs,
}

impl Cli {
    pub(crate) fn flags(&self) -> Flags {
        let display = &self.display;
        Flags {
            player: self.name.name.clone(),
            theme: display.theme,
            no_animation: display.no_animation,
        }
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Play(Variant<PlayArgs>),
    #[command(about = tagline(model::memory::SUMMARY), after_help = memory::EXAMPLES)]
    Memory(MemoryArgs),
    /// Solve small boards whose best score is proved; the first 20 teach the rules
    Puzzle(PuzzleArgs),
    /// Go on with a saved game
    Resume {
        /// The record [default: the latest unfinished game]
        #[arg(value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
    },
    /// Show each move of a saved game and the state after it
    Replay(ReplayArgs),
    /// List the best ten games of each setup
    Scores(ListArgs),
    /// Show the daily streak, and how often and how well each setup was played
    Stats(ListArgs),
    /// Show a month of daily deals, with the stars of each day
    Calendar(CalendarArgs),
    /// List everyone's saved games, or those of --name, from the latest
    Games(ListArgs),
    /// Find good moves for a deal, or scores for a whole set of boards
    ///
    /// VARIANT is the name of a SameGame variant. It takes the same R, C, S and deal options as
    /// when it is played. After it, --boards PATH... or --seeds A..B names a set of boards, which
    /// gives a table of their scores.
    #[command(arg_required_else_help = false, args = hidden_options())]
    Solve(SolveArgs),
    /// Let your own bot play a set of boards, as it would on CodinGame
    ///
    /// Each turn the bot reads the board: a line for each row from the top, with colors as integers
    /// from 0, and -1 for empty. It answers 'x y', counted from 0 at the bottom left, or
    /// 's x y x y' to swap. Boards are chosen as in solve: after VARIANT, --boards PATH... or
    /// --seeds A..B names a set.
    #[command(arg_required_else_help = false, args = hidden_options())]
    Arena(ArenaArgs),
    /// Compare a saved game with par, and explain its mistakes
    Review(ReviewArgs),
    /// Print the completion script for a shell
    #[command(args = hidden_options())]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, for man
    #[command(args = hidden_options())]
    Man,
}

impl Command {
    /// Whether its output is only ever printed, and has no form on the full screen.
    pub(crate) fn only_prints(&self) -> bool {
        match self {
            Self::Scores(list) | Self::Stats(list) | Self::Games(list) => list.json,
            Self::Puzzle(puzzle) => puzzle.json,
            Self::Calendar(calendar) => calendar.json,
            Self::Replay(replay) => replay.json,
            Self::Review(review) => review.json,
            Self::Solve(_) | Self::Arena(_) | Self::Completions { .. } | Self::Man => true,
            Self::Play(_) | Self::Memory(_) | Self::Resume { .. } => false,
        }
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
pub(crate) struct ListArgs {
    /// Only this game
    #[arg(value_parser = game_names())]
    pub(crate) game: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct CalendarArgs {
    /// The month, such as 2026-03 [default: this month]
    #[arg(value_parser = parse_month)]
    pub(crate) month: Option<Month>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

fn parse_month(text: &str) -> Result<Month, &'static str> {
    Month::parse(text).ok_or("there is no such month; write it as YYYY-MM, such as 2026-03")
}

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// The record [default: the latest game]
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct ReviewArgs {
    /// The record [default: the latest finished game]
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,
    /// Replay par's game on this deal
    #[arg(long, conflicts_with = "retry")]
    pub(crate) watch: bool,
    /// Try the mistakes again with the answers hidden; it is practice, and is not kept
    #[arg(long)]
    pub(crate) retry: bool,
    /// Print JSON
    #[arg(long, conflicts_with_all = ["watch", "retry"])]
    pub(crate) json: bool,
}

fn game_names() -> Vec<&'static str> {
    let mut names: Vec<_> = GameType::ALL.iter().map(|game_type| game_type.name()).collect();
    names.push(model::memory::NAME);
    names
}

/// Adds the valid names to the error for an unknown game.
pub(crate) fn with_game_names(mut error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::InvalidSubcommand {
        let tip = format!(
            "the games are {}; solve and arena take all but memory",
            game_names().join(", ")
        );
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

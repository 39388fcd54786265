//! The arguments of `solve` and `arena`, which take one deal or a whole set of them.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint, value_parser};
use model::GameType;
use solver::{Effort, Goal, Solver};

use super::common::UsageError;
use super::samegame::{DealArgs, Variant};

/// The longest time for one board, which is a day.
const MAX_SECONDS: f64 = 86_400.0;

const DEFAULT_TIME: Duration = Duration::from_secs(1);

const SOLVE_EXAMPLES: &str = "\
Examples:
  samegame solve classic --seed 7 --time 10
  samegame solve classic --boards standard.txt --json
  samegame solve classic --seeds 1..100 --width 50
  samegame solve gravity --seed 7 | samegame gravity --seed 7";

#[derive(Args)]
#[command(after_help = SOLVE_EXAMPLES, subcommand_value_name = "VARIANT", subcommand_help_heading = "Variants")]
#[command(next_help_heading = "Search", disable_help_subcommand = true)]
pub(crate) struct SolveArgs {
    /// Search for this long [default: 1]
    #[arg(long, global = true, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Search with a fixed effort in place of a time, for the same moves on every run
    #[arg(long, global = true, value_name = "W", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    width: Option<u32>,
    /// Use at most N threads [default: all cores]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..))]
    threads: Option<u32>,
    /// In classic, prefer any line that empties the board to one that scores more
    #[arg(long, global = true)]
    clear: bool,
    /// Print JSON
    #[arg(long, global = true)]
    pub(crate) json: bool,
    #[command(subcommand)]
    pub(crate) game: Variant<SetArgs>,
}

impl SolveArgs {
    pub(crate) fn search(&self) -> Result<Search, UsageError> {
        let game_type = self.game.game_type;
        if self.clear && !game_type.rewards_clearing() {
            return Err(UsageError::only_with("--clear", game_type, GameType::rewards_clearing));
        }
        Ok(Search { effort: self.effort()?, threads: self.threads, clear: self.clear })
    }

    fn effort(&self) -> Result<Effort, UsageError> {
        match (self.time, self.width) {
            // clap misses a conflict between options on either side of the variant's name.
            (Some(_), Some(_)) => Err(UsageError("--time cannot be used with --width".into())),
            (None, Some(width)) => Ok(Effort::Width(width as usize)),
            (time, None) => Ok(Effort::Time(time.unwrap_or(DEFAULT_TIME))),
        }
    }
}

/// The options of a search, once they have been checked against each other.
#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub(crate) effort: Effort,
    /// `None` for all cores.
    pub(crate) threads: Option<u32>,
    pub(crate) clear: bool,
}

impl Search {
    pub(crate) fn solver(self) -> Solver {
        let goal = if self.clear { Goal::Clear } else { Goal::Score };
        let solver = Solver::new(self.effort).with_goal(goal);
        match self.threads {
            Some(threads) => solver.with_threads(threads as usize),
            None => solver,
        }
    }
}

const ARENA_EXAMPLES: &str = "\
Examples:
  samegame arena classic --boards standard.txt -- python3 bot.py
  samegame arena classic --seeds 1..20 --solver 1 --save games -- ./bot
  samegame arena gravity --seeds 1..100 --time 5 --json -- ./bot";

#[derive(Args)]
#[command(after_help = ARENA_EXAMPLES, subcommand_value_name = "VARIANT", subcommand_help_heading = "Variants")]
#[command(next_help_heading = "Arena", disable_help_subcommand = true)]
#[command(override_usage = "samegame arena <VARIANT> [OPTIONS] -- <COMMAND>...")]
pub(crate) struct ArenaArgs {
    // CodinGame allows 20 s for the first turn and 50 ms for each other, so its bots fit the default.
    /// The bot's time for all its turns on a board
    #[arg(long, global = true, value_name = "SECONDS", default_value = "30")]
    #[arg(allow_negative_numbers = true, value_parser = parse_seconds)]
    pub(crate) time: Duration,
    /// Show our solver's score beside each board, after a search of this long
    #[arg(long, global = true, value_name = "SECONDS")]
    #[arg(allow_negative_numbers = true, value_parser = parse_seconds)]
    pub(crate) solver: Option<Duration>,
    /// Keep each game's record in FOLDER, which must be new or empty
    #[arg(long, global = true, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub(crate) save: Option<PathBuf>,
    /// Print a line of JSON for each board
    #[arg(long, global = true)]
    pub(crate) json: bool,
    #[command(subcommand)]
    pub(crate) game: Variant<BotArgs>,
}

#[derive(Args)]
pub(crate) struct BotArgs {
    #[command(flatten)]
    pub(crate) set: SetArgs,
    /// The bot's program and its arguments, which are run without a shell
    #[arg(last = true, required = true, value_name = "COMMAND")]
    pub(crate) command: Vec<OsString>,
}

#[derive(Args)]
pub(crate) struct SetArgs {
    #[command(flatten)]
    pub(crate) deal: DealArgs,
    /// Take every board in these files and folders; - is stdin
    #[arg(long, value_name = "PATH", num_args = 1.., value_hint = ValueHint::AnyPath)]
    #[arg(conflicts_with_all = ["board", "seed", "daily", "date", "ordered", "clearable", "rows"])]
    pub(crate) boards: Vec<PathBuf>,
    /// Take the deal of every seed from A to B
    #[arg(long, value_name = "A..B", value_parser = parse_seeds)]
    #[arg(conflicts_with_all = ["board", "boards", "seed", "daily", "date", "ordered"])]
    pub(crate) seeds: Option<RangeInclusive<u64>>,
}

impl SetArgs {
    pub(crate) fn is_set(&self) -> bool {
        self.seeds.is_some() || !self.boards.is_empty()
    }
}

fn parse_seeds(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    // `3..=7` is how Rust programmers write it.
    let last = last.trim_start_matches('=');
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected the first and the last seed, such as 3..7"),
    }
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= MAX_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!("expected seconds, above 0 and up to {MAX_SECONDS}")),
    }
}

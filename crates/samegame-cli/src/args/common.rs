//! The options that several subcommands share.

use std::path::PathBuf;

use app::ports::Ports;
use app::session::{Drawn, Seed};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command, ValueEnum, ValueHint};
use model::GameType;
use model::memory::Players;
use records::record::{Date, Timestamp, parse_date};
use records::settings::Theme;
use records::{PlayerName, VariantArray};

#[derive(Args)]
pub(crate) struct SaveArgs {
    /// Keep the game's record in FILE, which must not exist yet
    #[arg(long = "save", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct NameArgs {
    /// Whose games, streak and progress these are [default: the name in the menu, if any]
    #[arg(long, global = true, value_name = "NAME", value_parser = parse_name)]
    pub(crate) name: Option<PlayerName>,
}

fn parse_name(text: &str) -> Result<PlayerName, String> {
    text.parse().map_err(|_| format!("expected a name of 1 to {} characters", Players::MAX_NAME))
}

#[derive(Args)]
pub(crate) struct SeedArgs {
    /// Deal the same board as every other game with this seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    /// Take today's deal of this size, the same for everyone; it changes at your midnight
    #[arg(long, conflicts_with_all = ["seed", "board"])]
    daily: bool,
    /// Take the daily deal of a past day, such as 2026-03-01; it mends no streak
    #[arg(long, value_name = "DATE", allow_hyphen_values = true, value_parser = parse_day)]
    #[arg(conflicts_with_all = ["seed", "daily", "board"])]
    date: Option<Date>,
}

impl SeedArgs {
    pub(crate) fn choice(&self) -> Seed {
        match self.seed {
            Some(seed) => Seed::Given(seed),
            None if self.daily => Seed::Daily,
            None if let Some(date) = self.date => Seed::Date(date),
            None => Seed::Random,
        }
    }

    /// A date that is still to come is a fault of the command line.
    pub(crate) fn draw(&self, started: Timestamp, ports: &Ports) -> Result<Drawn, UsageError> {
        self.choice().draw(started, ports).map_err(|failure| UsageError(failure.to_string()))
    }
}

fn parse_day(text: &str) -> Result<Date, &'static str> {
    parse_date(text).ok_or("there is no such date; write it as YYYY-MM-DD, such as 2026-03-01")
}

#[derive(Args)]
#[command(next_help_heading = "Display")]
pub(crate) struct DisplayArgs {
    /// Play full screen, with mouse, preview and animation
    #[arg(long, global = true)]
    pub(crate) tui: bool,
    /// Draw in ASCII, for terminals that lack the shapes or draw them double width
    #[arg(long, global = true)]
    pub(crate) ascii: bool,
    /// Show each move on the full screen at once
    #[arg(long, global = true)]
    pub(crate) no_animation: bool,
    /// How the full screen draws the pieces; shapes suits color-blind players
    #[arg(long, global = true, value_parser = theme_parser(), ignore_case = true)]
    pub(crate) theme: Option<Theme>,
    /// When to use color; auto honors NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(crate) color: ColorChoice,
}

fn theme_parser() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::VARIANTS.iter().map(|theme| theme.name()))
        .try_map(|name| name.parse::<Theme>())
}

/// The global options, for a command on which they do nothing. Its help leaves them out.
pub(super) fn hidden_options() -> Vec<Arg> {
    let command = DisplayArgs::augment_args(NameArgs::augment_args(Command::default()));
    command.get_arguments().map(|arg| arg.clone().hide(true)).collect()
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

impl UsageError {
    /// The error for an `option` that does not suit `game_type`. It names the variants that it `suits`.
    pub(super) fn only_with(
        option: &str,
        game_type: GameType,
        suits: fn(GameType) -> bool,
    ) -> Self {
        let suited = GameType::ALL.iter().copied().filter(|&other| suits(other));
        let names: Vec<_> = suited.map(GameType::name).collect();
        Self(format!("{option} cannot be used with {game_type}, only with {}", names.join(", ")))
    }
}

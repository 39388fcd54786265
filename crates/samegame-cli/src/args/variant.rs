//! One subcommand for each variant that the model knows.

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, Error, FromArgMatches, Subcommand};
use model::GameType;
use screen::messages::setup::tagline;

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
        super::samegame::describe(A::augment_args(command), game_type)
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

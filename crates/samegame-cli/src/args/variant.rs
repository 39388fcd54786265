//! One subcommand for each variant that the model knows.

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, Error, FromArgMatches, Subcommand};
use model::GameType;
use view::messages::setup::tagline;

pub(crate) struct Variant<A> {
    pub(crate) game_type: GameType,
    pub(crate) args: A,
}

impl<A: Args> Subcommand for Variant<A> {
    fn augment_subcommands(parent: Command) -> Command {
        parent.subcommands(GameType::ALL.iter().map(|&game_type| {
            let command = A::augment_args(Command::new(game_type.name()));
            super::samegame::describe(command, game_type)
                .about(tagline(game_type.summary()))
                .long_about(game_type.summary())
        }))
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
        let named = matches
            .subcommand()
            .and_then(|(name, matches)| Some((GameType::from_name(name)?, matches)));
        let (game_type, matches) = named.ok_or_else(|| Error::new(ErrorKind::MissingSubcommand))?;
        Ok(Self { game_type, args: A::from_arg_matches(matches)? })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

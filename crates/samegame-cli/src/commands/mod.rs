//! Runs the subcommands.

mod arena;
mod history;
mod manual;
mod memory;
mod play;
mod review;
mod solve;

use anyhow::{Result, bail};
use app::full_screen::Opening;
use clap::CommandFactory;
use controller::Audience;

use crate::args::{Cli, Command, UsageError};
use crate::environment::Environment;
use crate::warnings;

pub(crate) use arena::Played;

pub(crate) fn run(command: Option<Command>, env: &Environment) -> Result<()> {
    if env.display.tui || command.is_none() {
        check_full_screen(command.as_ref(), env)?;
        warnings::hold();
    }
    let Some(command) = command else { return play::full_screen(Opening::Menu, env) };
    match command {
        Command::Play(play) => play::samegame(play.game_type, &play.args, env),
        Command::Memory(args) => memory::run(args, env),
        Command::Puzzle(args) => play::puzzle(&args, env),
        Command::Resume { file } => play::resume(file.as_deref(), env),
        Command::Replay(args) => play::replay_saved(args, env),
        Command::Review(args) => review::run(&args, env),
        Command::Scores(args) => history::scores(args, env),
        Command::Stats(args) => history::stats(args, env),
        Command::Calendar(args) => history::calendar(&args, env),
        Command::Games(args) => history::games(args, env),
        Command::Solve(args) => solve::run(&args, env),
        Command::Arena(args) => arena::run(&args, env),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::page(),
    }
}

/// This comes first, so that a game that cannot be shown is not started or saved.
fn check_full_screen(command: Option<&Command>, env: &Environment) -> Result<()> {
    let cause = if command.is_some_and(Command::only_prints) {
        "--tui cannot be used with this command, which only prints".into()
    } else if env.can_go_full_screen() {
        return Ok(());
    } else if env.ports.audience == Audience::Person && !env.has_keys {
        "this terminal gives no single keys, so name a game to play it in line mode, or start samegame with winpty".into()
    } else if env.display.tui {
        "the full screen needs a terminal for both input and output; leave out --tui to use line mode".into()
    } else {
        format!(
            "name a game to play; the menu needs a terminal\n\n{}",
            Cli::command().render_help()
        )
    };
    bail!(UsageError(cause))
}

//! One file for each subcommand.

mod arena;
mod calendar;
mod games;
mod manual;
mod play;
mod puzzle;
mod replay;
mod review;
mod scores;
mod set_progress;
mod solve;
mod solve_set;
mod stats;

use anyhow::{Result, bail};
use app::full_screen::Opening;
use clap::CommandFactory;

use crate::args::{Cli, Command, UsageError};
use crate::environment::Environment;
use crate::warnings;

pub(crate) use arena::played::Played;

pub(crate) fn run(command: Option<Command>, env: &Environment) -> Result<()> {
    if env.display.tui || command.is_none() {
        check_full_screen(command.as_ref(), env)?;
        warnings::hold();
    }
    let Some(command) = command else { return play::full_screen(Opening::Menu, env) };
    match command {
        Command::Play(play) => play::samegame(play.game_type, &play.args, env),
        Command::Memory(args) => play::memory(&args, env),
        Command::Puzzle(args) => puzzle::run(&args, env),
        Command::Resume { file } => play::resume(file.as_deref(), env),
        Command::Replay(args) => replay::run(args, env),
        Command::Review(args) => review::run(&args, env),
        Command::Scores(args) => scores::run(args, env),
        Command::Stats(args) => stats::run(args, env),
        Command::Calendar(args) => calendar::run(&args, env),
        Command::Games(args) => games::run(args, env),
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

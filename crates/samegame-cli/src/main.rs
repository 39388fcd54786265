//! `samegame`: wires the model, the view and the controllers to the command line, the terminal
//! and the disk.

mod args;
mod files;
mod line;
mod manual;
mod review;
mod scores;
mod screen;
mod session;
mod solve;
mod store;
mod terminal;
mod warnings;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use controller::screen::Opening;
use model::notation::escape;
use model::record::{AnyGame, Record};

use args::{Cli, Command, DisplayArgs, UsageError};
use session::Session;

fn main() -> ExitCode {
    let result = args::parse().and_then(|cli| cli.map_or(Ok(()), run));
    warnings::release();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads our output has seen enough.
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) if error.is::<UsageError>() => {
            let lines: Vec<_> = error.to_string().lines().map(escape).collect();
            warnings::tell(&format!("error: {}", lines.join("\n")));
            ExitCode::from(2)
        }
        Err(error) => {
            warnings::tell(&format!("error: {}", escape(&format!("{error:#}"))));
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { command, display }: Cli) -> Result<()> {
    if command.is_none() && !display.tui && screen::require_terminal().is_err() {
        return Err(args::missing_game().into());
    }
    if display.tui && command.as_ref().is_some_and(Command::only_prints) {
        return Err(
            UsageError("--tui cannot be used with this command, which only prints".into()).into()
        );
    }
    if display.tui || command.is_none() {
        screen::require_terminal()?;
        warnings::hold();
    }
    let Some(command) = command else { return screen::run(None, Opening::Menu, &display) };
    match command {
        Command::Play(play) => self::play(
            Session::start(play.args.deal.start(play.game_type)?, play.args.save.file)?,
            &display,
        ),
        Command::Memory(memory) => {
            play(Session::start(memory.start(display.tui)?, memory.save.file)?, &display)
        }
        Command::Resume { file } => play(Session::resume(file)?, &display),
        Command::Replay { file } => {
            let Record { origin, game } = files::load(&file)?.record;
            replay(game, origin.deal.seed(), &display)
        }
        Command::Scores { game, .. } if display.tui => {
            screen::run(None, Opening::Scores(game), &display)
        }
        Command::Review(args) => review::run(&args, &display),
        Command::Scores { game, json } => scores::show(game.as_deref(), json),
        Command::Solve(args) => solve::run(&args),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::page(),
    }
}

fn play((session, game): (Session, AnyGame), display: &DisplayArgs) -> Result<()> {
    if display.tui {
        screen::run(Some(session), Opening::Game(game), display)
    } else {
        line::play(session, game, terminal::look(display))
    }
}

fn replay(game: AnyGame, seed: Option<u64>, display: &DisplayArgs) -> Result<()> {
    if display.tui {
        screen::run(None, Opening::Replay(game, seed), display)
    } else {
        print(|output| view::report::write_replay(&game, terminal::look(display), output))
    }
}

/// Writes to stdout, and returns the error where `println!` would panic.
fn print(write: impl FnOnce(&mut BufWriter<io::Stdout>) -> io::Result<()>) -> Result<()> {
    let mut output = BufWriter::new(io::stdout());
    write(&mut output)?;
    Ok(output.flush()?)
}

//! `samegame`: wires the model, the view and the controllers to the command line, the terminal
//! and the disk.

mod args;
mod files;
mod line;
mod scores;
mod session;
mod store;
mod terminal;
mod warnings;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use model::notation::escape;

use args::{Cli, Command, UsageError};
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

fn run(cli: Cli) -> Result<()> {
    let Cli { command, display } = cli;
    let look = terminal::look(&display);
    let (session, game) = match command.ok_or_else(args::missing_game)? {
        Command::Play(play) => {
            Session::start(play.args.deal.start(play.game_type)?, play.args.save.file)?
        }
        Command::Memory(memory) => Session::start(memory.start(false)?, memory.save.file)?,
        Command::Resume { file } => Session::resume(file)?,
        Command::Replay { file } => {
            let game = files::load(&file)?.record.game;
            return print(|output| view::report::write_replay(&game, look, output));
        }
        Command::Scores { game, json } => return scores::show(game.as_deref(), json),
    };
    line::play(session, game, look)
}

/// Writes to stdout, and returns the error where `println!` would panic.
fn print(write: impl FnOnce(&mut BufWriter<io::Stdout>) -> io::Result<()>) -> Result<()> {
    let mut output = BufWriter::new(io::stdout());
    write(&mut output)?;
    Ok(output.flush()?)
}

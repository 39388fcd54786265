//! `samegame`: wires the model, the view and the controllers to the command line, the terminal
//! and the disk.

mod args;
mod background;
mod boards;
mod coach;
mod commands;
mod environment;
mod files;
mod json;
mod store;
mod terminal;
mod warnings;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use model::notation::escape;

use args::{Cli, UsageError};
use environment::Environment;

fn main() -> ExitCode {
    let result = run();
    background::wait();
    warnings::release();
    let Err(error) = result else { return ExitCode::SUCCESS };
    match error.downcast_ref().map(io::Error::kind) {
        // Whoever reads our output has seen enough.
        Some(ErrorKind::BrokenPipe) => return ExitCode::SUCCESS,
        // Ctrl-C, where it is no signal.
        Some(ErrorKind::Interrupted) => return ExitCode::from(130),
        _ => {}
    }
    let escape_lines = |text: String| text.lines().map(escape).collect::<Vec<_>>().join("\n");
    let (message, status) = match error.downcast::<clap::Error>() {
        Ok(usage) => (escape_lines(usage.to_string()), 2),
        Err(usage) if usage.is::<UsageError>() => (escape_lines(format!("error: {usage}")), 2),
        Err(error) => (escape(&format!("error: {error:#}")), 1),
    };
    warnings::tell(&message);
    ExitCode::from(status)
}

fn run() -> Result<()> {
    match Cli::try_parse() {
        Ok(Cli { command, display }) => commands::run(command, &Environment::read(display)),
        Err(error) if error.use_stderr() => Err(args::with_game_names(error).into()),
        Err(help) => files::print(help),
    }
}

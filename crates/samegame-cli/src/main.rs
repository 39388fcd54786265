//! `samegame`: wires the model, the view and the controllers to the command line, the terminal
//! and the disk.

mod args;
mod boards;
mod coach;
mod commands;
mod ctrl_c;
mod deal;
mod environment;
mod files;
mod json;
mod progress;
mod store;
mod terminal;
mod uptime;
mod warnings;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use model::notation::escape;

use args::{Cli, UsageError};
use environment::Environment;
use store::writer;

/// The exit status for arguments that cannot be used.
const USAGE_STATUS: u8 = 2;
/// The exit status that a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED_STATUS: u8 = 130;

fn main() -> ExitCode {
    let result = run();
    writer::wait();
    warnings::release();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report(&error),
    }
}

fn run() -> Result<()> {
    match Cli::try_parse() {
        Ok(cli) => {
            let flags = cli.flags();
            commands::run(cli.command, &Environment::read(cli.display, flags))
        }
        Err(error) if error.use_stderr() => Err(args::with_game_names(error).into()),
        // clap returns the help and the version as errors too.
        Err(help) => files::print(help),
    }
}

/// Tells the user what went wrong, if anything did, and returns the exit status for it.
fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(io_error) = error.downcast_ref::<io::Error>() {
        match io_error.kind() {
            // Whoever reads our output has seen enough.
            ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            // Ctrl-C, where it is no signal.
            ErrorKind::Interrupted => return ExitCode::from(INTERRUPTED_STATUS),
            _ => {}
        }
    }
    if let Some(usage) = usage_message(error) {
        // Its own line breaks stay, and any other control code is escaped.
        let lines: Vec<_> = usage.lines().map(escape).collect();
        warnings::tell(&lines.join("\n"));
        return ExitCode::from(USAGE_STATUS);
    }
    warnings::tell(&escape(&format!("error: {error:#}")));
    ExitCode::FAILURE
}

/// What to say about `error`, if the fault is in the arguments.
fn usage_message(error: &anyhow::Error) -> Option<String> {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        Some(usage.to_string())
    } else if error.is::<UsageError>() {
        Some(format!("error: {error}"))
    } else {
        None
    }
}

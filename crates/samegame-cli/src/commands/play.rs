//! The games, `resume` and `replay`, in line mode or on the full screen.

use std::io::{self, BufWriter, StdinLock, Stdout};
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use controller::line::{self, Console};
use controller::screen::{App, Opening};
use controller::session::{AnySession, Session};
use model::GameType;
use model::record::{AnyRecord, Record, Recorded};
use view::messages::records::farewell;

use crate::args::{MemoryArgs, PlayArgs};
use crate::environment::Environment;
use crate::terminal::{self, RealKeyboard};
use crate::{files, warnings};

pub(super) fn samegame(game_type: GameType, args: &PlayArgs, env: &Environment) -> Result<()> {
    let record = args.deal.record(game_type, &env.ports)?;
    let session = start(record, args.deal.seed.seed, args.save.file.as_deref(), env)?;
    run(AnySession::SameGame(session), env)
}

pub(super) fn memory(args: &MemoryArgs, env: &Environment) -> Result<()> {
    let record = args.record(env.display.tui, &env.ports)?;
    run(AnySession::Memory(start(record, args.seed.seed, args.save.file.as_deref(), env)?), env)
}

fn start<G: Recorded>(
    record: Record<G>,
    seed: Option<u64>,
    file: Option<&Path>,
    env: &Environment,
) -> Result<Session<G>> {
    let mut session = Session::start(&env.ports, record).with_run_seed(seed);
    if let Some(file) = file {
        session.save_as(file)?;
    }
    Ok(session)
}

pub(super) fn resume(file: Option<&Path>, env: &Environment) -> Result<()> {
    let session = match file {
        Some(file) => AnySession::resume(&env.ports, file)?,
        None => AnySession::resume_latest(&env.ports)?,
    };
    run(session, env)
}

pub(super) fn run(session: AnySession, env: &Environment) -> Result<()> {
    if env.display.tui {
        return full_screen(Opening::game(session), env);
    }
    // Memory clears the screen after each card, so a warning waits for the next "press any key".
    if env.is_interactive && matches!(session, AnySession::Memory(_)) {
        warnings::hold();
    }
    with_console(env, |console| line::play(session, console))
}

pub(super) fn replay(record: AnyRecord, env: &Environment) -> Result<()> {
    if env.display.tui {
        full_screen(Opening::replay(record), env)
    } else {
        with_console(env, |console| line::replay(&record, console))
    }
}

/// Runs `dialogue` on the real stdin and stdout.
pub(super) fn with_console<T>(
    env: &Environment,
    dialogue: impl FnOnce(&mut Console<StdinLock<'static>, BufWriter<Stdout>>) -> io::Result<T>,
) -> Result<T> {
    let mut keyboard = RealKeyboard;
    let mut console = Console::new(io::stdin().lock(), BufWriter::new(io::stdout()), env.look)
        .with_notes(warnings::tell);
    if env.is_interactive {
        console = console.with_keyboard(&mut keyboard);
    }
    Ok(dialogue(&mut console)?)
}

pub(super) fn full_screen(opening: Opening, env: &Environment) -> Result<()> {
    let mut app = App::new(env.ports.clone(), opening, !env.display.no_animation, Instant::now());
    let result = terminal::run_full_screen(&mut app, &env.wakes, env.look);
    warnings::release();
    result?;
    app.game().map_or(Ok(()), |(header, path)| files::print(farewell(header, path) + "\n"))
}

//! The games, `resume` and `replay`, in line mode or on the full screen.

use std::io::{self, BufReader, BufWriter, Stdin, Stdout};
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use app::full_screen::{App, Opening};
use app::line::{self, Console};
use app::session::{AnySession, Guided, Session};
use controller::Audience;
use model::GameType;
use records::record::AnyRecord;
use screen::messages::saved::farewell;

use crate::args::{MemoryArgs, PlayArgs, UsageError};
use crate::boards::STDIN;
use crate::environment::Environment;
use crate::terminal::{LineEditor, RealKeyboard};
use crate::{deal, files, terminal, warnings};

/// The most input that is read at once. A game may be saved between two reads.
const INPUT_BYTES: usize = 1 << 20;

pub(super) fn samegame(game_type: GameType, args: &PlayArgs, env: &Environment) -> Result<()> {
    check_board(args.deal.board.as_deref())?;
    let record = deal::samegame::start(game_type, &args.deal, &env.ports)?;
    let mut session = Session::start(&env.ports, record);
    prepare(&mut session, args.deal.seed.seed, args.save.file.as_deref())?;
    run(AnySession::SameGame(session), env)
}

pub(super) fn memory(args: &MemoryArgs, env: &Environment) -> Result<()> {
    check_board(args.board.as_deref())?;

    let to_learn = deal::memory::deck_to_learn(args)?;
    let record = deal::memory::start(args, env.display.tui, &env.ports)?;
    let mut session = match to_learn {
        Some(file) => Session::learn(&env.ports, record, file),
        None => Session::start(&env.ports, record),
    };
    prepare(&mut session, args.seed.seed, args.save.file.as_deref())?;
    run(AnySession::Memory(session), env)
}

fn check_board(source: Option<&Path>) -> Result<()> {
    let cause = "--board - works only with solve, because a game reads its moves from stdin";
    ensure!(source != Some(Path::new(STDIN)), UsageError(cause.into()));
    Ok(())
}

/// Applies `--seed` to the later deals, and `--save`.
fn prepare(
    session: &mut Session<impl Guided>,
    seed: Option<u64>,
    file: Option<&Path>,
) -> Result<()> {
    if let Some(seed) = seed {
        session.fix_deals(seed);
    }
    if let Some(file) = file {
        session.recorder.save_as(file, &session.game)?;
    }
    Ok(())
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
    in_line_mode(env, |console| line::play(session, console))
}

/// Runs a `dialogue` with all that the terminal can do, if there is one.
pub(super) fn in_line_mode(
    env: &Environment,
    dialogue: impl FnOnce(&mut Console<BufReader<Stdin>, BufWriter<Stdout>>) -> io::Result<()>,
) -> Result<()> {
    let mut editor = env.can_edit_lines.then(LineEditor::open).transpose()?;
    let mut console = console(env);
    if let Some(editor) = &mut editor {
        // A warning waits for the next prompt, so that it lands in no line that is being typed.
        warnings::hold();
        console = console.with_keyboard(editor);
    }
    let mut keyboard = RealKeyboard;
    if env.ports.audience == Audience::Person && !env.can_edit_lines {
        console = console.with_keyboard(&mut keyboard);
    }
    Ok(dialogue(&mut console)?)
}

pub(super) fn replay(record: AnyRecord, env: &Environment) -> Result<()> {
    if env.display.tui {
        full_screen(Opening::replay(record), env)
    } else {
        Ok(line::replay(record, &mut console(env))?)
    }
}

fn console<'a>(env: &Environment) -> Console<'a, BufReader<Stdin>, BufWriter<Stdout>> {
    let input = BufReader::with_capacity(INPUT_BYTES, io::stdin());
    let window = if env.look.is_terminal() { terminal::window } else { || None };
    Console {
        window,
        note: warnings::tell,
        ..Console::new(input, BufWriter::new(io::stdout()), env.look)
    }
}

pub(super) fn full_screen(opening: Opening, env: &Environment) -> Result<()> {
    let mut app = App::new(env.ports.clone(), opening, Instant::now());
    let result = terminal::run_full_screen(&mut app, &env.wakes, env.look);
    app.close();
    warnings::release();
    result?;

    files::print(farewell(
        app.game().as_ref(),
        app.record().as_deref(),
        app.last_result(),
        env.look,
    ))
}

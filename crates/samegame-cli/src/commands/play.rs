//! SameGame, `puzzle`, `resume` and `replay`, in line mode or on the full screen.

use std::io::{self, BufReader, BufWriter, Stdin, Stdout};
use std::iter;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use app::full_screen::{App, Opening};
use app::line;
use app::session::{
    Analysis, AnySession, Guided, Session, ladder_progress, practice_count, practise, to_replay,
};
use controller::{Audience, Console};
use model::GameType;
use records::puzzles::Puzzle;
use records::record::{AnyRecord, Replay, Replayable, Replayed};
use scene::messages::analysis::waiting;
use scene::messages::puzzles::all_solved;
use scene::messages::saved::{LeftGame, farewell};
use scene::{Controls, Failure};

use crate::args::{PlayArgs, PuzzleArgs, ReplayArgs, UsageError};
use crate::boards::STDIN;
use crate::environment::Environment;
use crate::terminal::{LineEditor, RealKeyboard};
use crate::{deal, files, json, terminal, warnings};

/// The most input that is read at once. A game may be saved between two reads.
const INPUT_BYTES: usize = 1 << 20;
/// It is shown on a terminal that sends only whole lines, where "any key" and `--tui` do not work.
const WHOLE_LINES: &str =
    "this terminal sends whole lines: Enter is \"any key\", and --tui needs winpty";

pub(super) fn samegame(game_type: GameType, args: &PlayArgs, env: &Environment) -> Result<()> {
    check_board(args.deal.board.as_deref())?;
    let record = deal::samegame(game_type, &args.deal, &env.ports)?;
    let mut session = Session::start(&env.ports, record);
    prepare(&mut session, args.deal.seed.seed, args.save.file.as_deref())?;
    run(AnySession::SameGame(session), env)
}

pub(super) fn check_board(source: Option<&Path>) -> Result<()> {
    let cause = "--board - works only with solve, because a game reads its moves from stdin";
    ensure!(source != Some(Path::new(STDIN)), UsageError(cause.into()));
    Ok(())
}

/// Applies `--seed` to the later deals, and `--save`.
pub(super) fn prepare(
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

pub(super) fn exercise(analysis: Analysis, env: &Environment) -> Result<()> {
    if env.display.tui {
        return full_screen(Opening::analysis(analysis), env);
    }
    in_line_mode(env, |console| line::exercise(analysis, console))
}

/// Runs a `dialogue` with all that the terminal can do, if there is one.
pub(super) fn in_line_mode<E: Into<anyhow::Error>>(
    env: &Environment,
    dialogue: impl FnOnce(&mut Console<BufReader<Stdin>, BufWriter<Stdout>>) -> Result<(), E>,
) -> Result<()> {
    terminal::watch_signals()?;
    let mut editor = env.can_edit_lines.then(LineEditor::open).transpose()?;
    let mut console = console(env);
    if let Some(editor) = &mut editor {
        // A warning waits for the next prompt, so that it lands in no line that is being typed.
        warnings::hold();
        console = console.with_keyboard(editor);
    }
    let mut keyboard = RealKeyboard { has_keys: env.has_keys };
    if env.ports.audience == Audience::Person && !env.can_edit_lines {
        console = console.with_keyboard(&mut keyboard);
        if !env.has_keys {
            warnings::note(WHOLE_LINES);
        }
    }
    dialogue(&mut console).map_err(Into::into)
}

fn replay(record: AnyRecord, env: &Environment) -> Result<()> {
    if env.display.tui {
        full_screen(Opening::replay(record), env)
    } else {
        Ok(line::replay(record, &mut console(env))?)
    }
}

fn console<'a>(env: &Environment) -> Console<'a, BufReader<Stdin>, BufWriter<Stdout>> {
    let input = BufReader::with_capacity(INPUT_BYTES, io::stdin());
    let window = if env.look.is_terminal() { terminal::window } else { || None };
    Console::new(input, BufWriter::new(io::stdout()))
        .with_look(env.look)
        .with_window(window)
        .with_notes(warnings::tell)
}

pub(super) fn full_screen(opening: Opening, env: &Environment) -> Result<()> {
    let mut app = App::new(env.ports.clone(), Controls::KEYBOARD, opening, Instant::now());
    let result = terminal::run_full_screen(&mut app, &env.wakes, env.look);
    app.close();
    warnings::release();
    result?;

    let (header, record) = (app.game(), app.record());
    let name = env.ports.flags.player.as_ref();
    let game = header.as_ref().map(|header| LeftGame { header, record: record.as_deref(), name });
    files::print(farewell(game, app.last_result(), env.look))
}

pub(super) fn puzzle(args: &PuzzleArgs, env: &Environment) -> Result<()> {
    if args.list {
        return list(args, env);
    }
    if args.mistakes {
        return match practise(&env.ports) {
            Some(analysis) => exercise(analysis, env),
            None => files::print(waiting(practice_count(&env.ports)) + "\n"),
        };
    }
    let first_unsolved = || ladder_progress(&env.ports).first_unsolved();
    let Some(puzzle) = args.puzzle.or_else(first_unsolved) else {
        if env.display.tui {
            return full_screen(Opening::Puzzles, env);
        }
        return files::print(all_solved() + "\n");
    };
    let mut session = Session::of_puzzle(&env.ports, puzzle);
    if let Some(file) = &args.save.file {
        session.recorder.save_as(file, &session.game)?;
    }
    if args.puzzle.is_some() || env.display.tui {
        run(AnySession::SameGame(session), env)
    } else {
        in_line_mode(env, |console| line::climb(session, console))
    }
}

fn list(args: &PuzzleArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return full_screen(Opening::Puzzles, env);
    }
    let progress = ladder_progress(&env.ports);
    if args.json {
        let puzzles =
            Puzzle::all().iter().map(|puzzle| json::progress::Puzzle::of(puzzle, &progress));
        json::print(&Vec::from_iter(puzzles))
    } else {
        files::print(scene::reports::puzzles(&progress))
    }
}

pub(super) fn replay_saved(args: ReplayArgs, env: &Environment) -> Result<()> {
    let file = match args.file {
        Some(file) => file,
        None => to_replay(&env.ports).ok_or(Failure::NothingToReplay)?.path,
    };
    let record = files::load(&file)?.record;
    if !args.json {
        return replay(record, env);
    }
    let game = json::games::Game::of(&record.header());
    match record {
        AnyRecord::SameGame(record) => {
            let states =
                states(record.game, |state, step| json::games::Pieces::of(state.as_ref(), step));
            json::print_with_list(&game, "states", states)
        }
        AnyRecord::Memory(record) => {
            json::print_with_list(&game, "states", states(record.game, json::games::Cards::of))
        }
    }
}

/// The start, and the state after each move.
fn states<G: Replayable, T>(
    game: G,
    to_json: fn(&G::State, Option<Replayed<G>>) -> T,
) -> impl Iterator<Item = T> {
    let mut replay = Replay::new(game);
    let start = to_json(replay.state(), None);
    let later = iter::from_fn(move || {
        let step = replay.step()?;
        Some(to_json(replay.state(), Some(step)))
    });
    iter::once(start).chain(later)
}

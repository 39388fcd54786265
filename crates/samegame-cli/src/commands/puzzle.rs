//! `samegame puzzle`.

use anyhow::Result;
use app::full_screen::Opening;
use app::line;
use app::session::{AnySession, Session, ladder_progress};
use records::puzzles::Puzzle;
use screen::messages::puzzles::all_solved;

use super::play;
use crate::args::PuzzleArgs;
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn run(args: &PuzzleArgs, env: &Environment) -> Result<()> {
    if args.list {
        return list(args, env);
    }
    let first_unsolved = || ladder_progress(&env.ports).first_unsolved();
    let Some(puzzle) = args.puzzle.or_else(first_unsolved) else {
        if env.display.tui {
            return play::full_screen(Opening::Puzzles, env);
        }
        return files::print(all_solved() + "\n");
    };
    let mut session = Session::of_puzzle(&env.ports, puzzle);
    if let Some(file) = &args.save.file {
        session.recorder.save_as(file, &session.game)?;
    }
    if args.puzzle.is_some() || env.display.tui {
        play::run(AnySession::SameGame(session), env)
    } else {
        play::in_line_mode(env, |console| line::climb(session, console))
    }
}

fn list(args: &PuzzleArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Puzzles, env);
    }
    let progress = ladder_progress(&env.ports);
    if args.json {
        let puzzles =
            Puzzle::all().iter().map(|puzzle| json::progress::Puzzle::of(puzzle, &progress));
        json::print(&Vec::from_iter(puzzles))
    } else {
        files::print(screen::reports::puzzles(&progress))
    }
}

//! Puzzles in line mode: the usual dialogue, with the goal before it and the result after it.

use std::io::{self, BufRead, Write};

use model::History;
use records::puzzles::{Puzzle, PuzzleEnd};
use screen::messages::puzzles as words;
use screen::messages::saved::NOT_KEPT;

use super::console::Console;
use super::hooks::KeyPress;
use super::samegame;
use crate::session::Session;

/// Plays the puzzle of `session`, and tells whether it was solved. A person who falls short is
/// offered another try.
pub(super) fn run(
    puzzle: &Puzzle,
    session: &mut Session<History>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<bool> {
    console.say(&words::introduction(puzzle))?;
    // On a terminal, the goal stands below every board.
    if !console.look.is_terminal() {
        console.say(&words::goal(puzzle))?;
    }
    loop {
        samegame::run_without_greeting(session, console)?;
        let Some(end) = session.puzzle_end() else { return Ok(false) };
        say_end(end, session, console)?;
        if end.is_solved() || !console.typed {
            return Ok(end.is_solved());
        }
        console.say(words::TRY_AGAIN)?;
        if console.wait_for_key(&mut || {})? == KeyPress::Quit {
            return Ok(false);
        }
        session.restart();
    }
}

pub(super) fn say_end(
    end: PuzzleEnd,
    session: &Session<History>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    // A pipe keeps no records, so nothing tells whether its try was the first.
    let is_unknown = end == PuzzleEnd::FirstTry && !console.typed;
    console.say(&words::end(if is_unknown { PuzzleEnd::Solved } else { end }))?;
    if session.standing().is_not_kept() {
        console.say(NOT_KEPT)?;
    }
    Ok(())
}

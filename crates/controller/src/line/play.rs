//! Line mode for the binary: the dialogue, and what a person is told after it.

use std::io::{self, BufRead, Write};

use model::History;
use records::record::Recorded;
use screen::messages::puzzles::{all_solved, how_to_go_on};
use screen::messages::retry::PRACTICE;
use screen::messages::review::{self, WhichGame};
use screen::messages::{saved, scores};
use screen::reports::ReviewText;

use super::console::Console;
use super::samegame::Exit;
use super::{memory, puzzles, samegame};
use crate::ports::{Answer, Ports};
use crate::session::{AnySession, Retry, Session, ladder_progress};

/// Plays until the game ends, the player quits or the input ends.
///
/// # Errors
///
/// The first error of the console.
pub fn play(
    session: AnySession,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    match session {
        AnySession::SameGame(mut session) if let Some(puzzle) = session.puzzle() => {
            samegame::greet(&session, None, console)?;
            if puzzles::run(puzzle, &mut session, console)? && console.typed {
                console.say(&how_to_go_on(session.named_player()))?;
            }
            say_how_to_resume(&session, console)
        }
        AnySession::SameGame(mut session) => {
            samegame::run(&mut session, console)?;
            conclude(&mut session, console)
        }
        AnySession::Memory(mut session) => {
            memory::run(&mut session, console)?;
            say_how_to_resume(&session, console)
        }
    }
}

/// Plays the puzzle of `session`, and each later one that is unsolved, until one is left unsolved.
///
/// # Errors
///
/// The first error of the console.
pub fn climb(
    mut session: Session<History>,
    ports: &Ports,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let progress = ladder_progress(ports);
    samegame::greet(&session, None, console)?;
    while let Some(puzzle) = session.puzzle()
        && puzzles::run(puzzle, &mut session, console)?
    {
        let Some(next) = progress.unsolved_after(puzzle) else {
            console.say(&all_solved())?;
            break;
        };
        session = Session::of_puzzle(ports, next);
        console.show("\n")?;
        if next.setup.game_type != puzzle.setup.game_type {
            samegame::greet(&session, None, console)?;
        }
    }
    say_how_to_resume(&session, console)
}

/// Lets the player try each mistake of `retry`, and play on from any of them.
///
/// # Errors
///
/// The first error of the console.
pub fn retry(
    mut session: Session<History>,
    mut retry: Retry,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    samegame::greet(&session, Some(&retry), console)?;
    while samegame::run_retry(&mut session, &retry, console)? == Exit::NextMistake {
        session.retry_next(&mut retry);
    }
    if console.typed {
        console.say(PRACTICE)?;
    }
    console.flush()
}

fn conclude(
    session: &mut Session<History>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let progress = session.header().progress;
    if let Some(end) = session.puzzle_end() {
        puzzles::say_end(end, session, console)?;
    } else if console.typed && progress.finished && progress.has_moves {
        say_how_it_went(session, console)?;
    }
    say_how_to_resume(session, console)
}

/// The rank comes at once. Par and the worst mistake follow, unless a key skips the review.  It leaves
/// the better move for the player to find.
fn say_how_it_went(
    session: &mut Session<History>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    // A game that was resumed at its end has not been judged yet.
    if session.standing().verdict.is_none() {
        session.read_scores();
    }
    if let Some(verdict) = session.standing().verdict {
        console.say(&scores::verdict(verdict))?;
    }
    console.say_what_it_took(session)?;

    let waiting = if console.can_skip() {
        review::REVIEWING_UNLESS_SKIPPED
    } else {
        review::REVIEWING_UNLESS_QUIT
    };
    console.say(waiting)?;
    let review = match console.wait_unless_skipped(session.ask_for_review())? {
        Answer::Ready(review) => Some(review),
        Answer::Waiting => None,
        Answer::Failed => {
            console.say(review::REVIEW_FAILED)?;
            None
        }
    };
    if let Some(review) = &review {
        session.keep_par(review);
        let stars = session.summary(Some(review)).and_then(|summary| summary.stars);
        let window = (console.window)();
        let text = ReviewText { game: session.position(), review, look: console.look, window };
        console.show(&text.at_end(stars))?;
    }
    let Some(record) = session.path() else { return Ok(()) };
    let game = if session.is_next_to_review() {
        WhichGame::Latest(session.named_player())
    } else {
        WhichGame::File(&record)
    };
    match &review {
        Some(review) => console.show(&review::after_game(review, game)),
        None => console.show(&review::review_later(game)),
    }
}

fn say_how_to_resume(
    session: &Session<impl Recorded>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    console.flush()?;
    if console.typed
        && !session.header().progress.finished
        && let Some(way_back) = saved::way_back(session.header(), session.path().as_deref())
    {
        (console.note)(&way_back);
    }
    Ok(())
}

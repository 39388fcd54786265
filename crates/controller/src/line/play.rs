//! Line mode for the binary: the dialogue, and what a person is told after it.

use std::io::{self, BufRead, Write};

use model::History;
use model::record::Recorded;
use view::messages::{coach, records, scores, summary};

use super::console::Console;
use super::{memory, samegame};
use crate::ports::Answer;
use crate::session::{AnySession, Session};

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
        AnySession::SameGame(mut session) => {
            samegame::run(&mut session, console)?;
            let progress = session.header().progress;
            if console.typed && progress.finished && progress.has_moves {
                say_how_it_went(&mut session, console)?;
            }
            say_how_to_resume(&session, console)
        }
        AnySession::Memory(mut session) => {
            memory::run(&mut session, console)?;
            say_how_to_resume(&session, console)
        }
    }
}

/// The rank comes at once. The review follows, unless a key skips it.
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
    console.say_what_it_took(Some(session.header()))?;

    let waiting =
        if console.can_skip() { coach::REVIEWING_UNLESS_SKIPPED } else { coach::REVIEWING };
    console.say(waiting)?;
    let review = match console.wait_unless_skipped(session.ask_for_review())? {
        Answer::Ready(review) => Some(review),
        Answer::Waiting => None,
        Answer::Failed => {
            console.say(coach::REVIEW_FAILED)?;
            None
        }
    };
    if let Some(review) = &review {
        console.say(&coach::review(session.position(), review))?;
    }
    if let Some(stars) = session.summary(review.as_ref()).and_then(|summary| summary.stars) {
        console.say(&summary::earned(stars, console.look))?;
    }
    if let Some(record) = session.path() {
        console.show(&coach::follow_ups(review.as_ref(), &record))?;
    }
    Ok(())
}

fn say_how_to_resume(
    session: &Session<impl Recorded>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    console.flush()?;
    if console.typed
        && !session.header().progress.finished
        && let Some(path) = session.path()
    {
        (console.note)(&records::how_to_resume(&path));
    }
    Ok(())
}

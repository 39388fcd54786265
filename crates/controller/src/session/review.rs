//! What `review` does with a saved game: it reports on it, or leads on to a replay or a retry.

use std::path::{Path, PathBuf};

use model::memory::MemoryGame;
use model::{History, Review};
use records::record::{AnyRecord, Header};
use screen::messages::coach;
use screen::messages::retry::NOTHING_TO_RETRY;
use screen::messages::review::{COUNTS_AS_HINT, NO_REVIEW};
use screen::messages::saved::NOTHING_TO_REVIEW;

use super::any::AnySession;
use super::common::Session;
use super::retry::Retry;
use super::saved::to_review;
use crate::ports::{Failure, Ports};

/// What the player wants from a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewRequest {
    /// To read it.
    Report,
    /// To hand it to a program.
    Data,
    /// To go through it on the full screen.
    FullScreen,
    /// To watch the solver's line.
    Watch,
    /// To try its mistakes again.
    Retry,
}

impl ReviewRequest {
    fn needs_solver(self) -> bool {
        matches!(self, Self::Watch | Self::Retry)
    }
}

/// What is to be shown next.
#[derive(Debug)]
pub enum Reviewed {
    /// The review of a game of SameGame.
    SameGame {
        /// The game.
        session: Session<History>,
        /// What the coach found.
        review: Review,
    },
    /// A game of memory, whose table holds its review.
    Memory(Session<MemoryGame>),
    /// A finished game of SameGame, to be opened at its review.
    ReviewPage(Session<History>, Review),
    /// A finished game of memory, to be opened at its end.
    EndScreen(Session<MemoryGame>),
    /// The solver's game, to be replayed.
    Watch(AnyRecord),
    /// Practice that stands before the first of the mistakes to be tried again.
    Retry(Session<History>, Retry),
}

/// Reviews the game in `file`, or else the latest. While the coach works, `progress` is told the
/// percentage that is done.
///
/// # Errors
///
/// There is no such game, or it has nothing to watch or to retry.
pub fn review(
    ports: &Ports,
    file: Option<&Path>,
    request: ReviewRequest,
    progress: impl FnMut(u8),
    note: impl FnOnce(&str),
) -> Result<Reviewed, Failure> {
    let path = match file {
        Some(file) => file.to_owned(),
        None => latest(ports, request)?,
    };
    let session = AnySession::resume(ports, &path)?;
    // An unfinished game has no end screen, and would be played on instead.
    let is_on_screen = request == ReviewRequest::FullScreen && session.header().progress.finished;
    let mut session = match session {
        AnySession::SameGame(session) => session,
        AnySession::Memory(_) if request.needs_solver() => {
            return Err(coach::MEMORY_HAS_NO_LINE.into());
        }
        AnySession::Memory(session) if is_on_screen => return Ok(Reviewed::EndScreen(session)),
        AnySession::Memory(session) => return Ok(Reviewed::Memory(session)),
    };

    let review = session.ask_for_review().wait_with(progress).ok_or(NO_REVIEW)?;
    if session.see_review() {
        note(COUNTS_AS_HINT);
    }
    match request {
        ReviewRequest::FullScreen if is_on_screen => Ok(Reviewed::ReviewPage(session, review)),
        ReviewRequest::Report | ReviewRequest::FullScreen | ReviewRequest::Data => {
            Ok(Reviewed::SameGame { session, review })
        }
        ReviewRequest::Watch => Ok(Reviewed::Watch(AnyRecord::SameGame(session.watch(&review)))),
        ReviewRequest::Retry => {
            let retry = session.retry(&review, None).ok_or(NOTHING_TO_RETRY)?;
            Ok(Reviewed::Retry(session, retry))
        }
    }
}

fn latest(ports: &Ports, request: ReviewRequest) -> Result<PathBuf, Failure> {
    let suits = |game: &Header| !request.needs_solver() || game.setup().samegame().is_some();
    let game = to_review(ports, suits).ok_or(NOTHING_TO_REVIEW)?;
    Ok(game.path)
}

//! What `review` does with a saved game: it reports on it, or leads on to a replay or a retry.

use std::path::{Path, PathBuf};

use model::memory::MemoryGame;
use model::record::{AnyRecord, Header};
use model::{History, Mistake, Review};
use view::messages::coach;
use view::messages::records::NOTHING_TO_REVIEW;

use super::any::AnySession;
use super::common::Session;
use super::saved::to_review;
use crate::ports::{Failure, Ports};

/// What the player wants from a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewRequest {
    /// To read it.
    Report,
    /// To see the game's end on the full screen.
    EndScreen,
    /// To watch the solver's line.
    Watch,
    /// To play on from before the costliest move.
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
        /// The game's record.
        path: PathBuf,
    },
    /// A game of memory, whose table holds its review.
    Memory(Session<MemoryGame>),
    /// A finished game, to be opened at its end.
    EndScreen(AnySession),
    /// The solver's game, to be replayed.
    Watch(AnyRecord),
    /// A game to be played on from before a mistake.
    Retry(AnySession, Mistake),
}

/// Reviews the game in `file`, or else the latest. `before_wait` is called if the coach is asked.
///
/// # Errors
///
/// There is no such game, or it has nothing to watch or to retry.
pub fn review(
    ports: &Ports,
    file: Option<&Path>,
    request: ReviewRequest,
    before_wait: impl FnOnce(),
) -> Result<Reviewed, Failure> {
    let path = match file {
        Some(file) => file.to_owned(),
        None => latest(ports, request)?,
    };
    let session = AnySession::resume(ports, &path)?;
    // An unfinished game has no end screen, and would be played on instead.
    if request == ReviewRequest::EndScreen && session.header().progress.finished {
        return Ok(Reviewed::EndScreen(session));
    }
    let mut session = match session {
        AnySession::SameGame(session) => session,
        AnySession::Memory(_) if request.needs_solver() => {
            return Err(coach::MEMORY_HAS_NO_LINE.into());
        }
        AnySession::Memory(session) => return Ok(Reviewed::Memory(session)),
    };

    before_wait();
    let review = session.ask_for_review().wait().ok_or(coach::NO_REVIEW)?;
    match request {
        ReviewRequest::Report | ReviewRequest::EndScreen => {
            Ok(Reviewed::SameGame { session, review, path })
        }
        ReviewRequest::Watch => Ok(Reviewed::Watch(AnyRecord::SameGame(session.watch(&review)))),
        ReviewRequest::Retry => {
            let mistake = review.costliest.ok_or(coach::NOTHING_TO_RETRY)?;
            session.retry(mistake);
            Ok(Reviewed::Retry(AnySession::SameGame(session), mistake))
        }
    }
}

fn latest(ports: &Ports, request: ReviewRequest) -> Result<PathBuf, Failure> {
    let suits = |game: &Header| !request.needs_solver() || game.setup().samegame().is_some();
    let game = to_review(&*ports.store, suits).ok_or(NOTHING_TO_REVIEW)?;
    Ok(game.path)
}

//! Reviewing a saved game.

use std::path::{Path, PathBuf};
use std::time::Duration;

use model::History;
use model::memory::MemoryGame;
use records::record::Header;
use scene::Failure;
use scene::messages::review::COUNTS_AS_HINT;

use super::saved::to_review;
use super::{Analysis, AnySession, Session, retry};
use crate::ports::Ports;

/// How often someone who waits is told of the progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

/// What the player wants from a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewRequest {
    /// To print it, as text or as JSON.
    Report,
    /// To go through it on the full screen.
    FullScreen,
    /// To watch par's game.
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
    SameGame(Session<History>),
    /// A game of memory, whose table holds its review.
    Memory(Session<MemoryGame>),
    /// A finished game of SameGame, to be explored.
    Board(Analysis),
    /// A finished game of memory, to be opened at its end.
    EndScreen(Session<MemoryGame>),
    /// A game of SameGame on which par is to be played.
    Watch(Analysis),
    /// A game of SameGame, before the first of the mistakes that are to be tried again.
    Retry(Analysis),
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
    mut progress: impl FnMut(u8),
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
            return Err(Failure::MemoryHasNoLine);
        }
        AnySession::Memory(session) if is_on_screen => return Ok(Reviewed::EndScreen(session)),
        AnySession::Memory(session) => return Ok(Reviewed::Memory(session)),
    };

    while !session.poll_review(PROGRESS_INTERVAL) {
        progress(session.guide.reviewing().unwrap_or_default());
    }
    let review = session.guide.review().ok_or(Failure::NoReview)?.clone();
    if session.see_review() {
        note(COUNTS_AS_HINT);
    }
    match request {
        ReviewRequest::FullScreen if is_on_screen => {
            Ok(Reviewed::Board(Analysis::new(ports, session.game, review)))
        }
        ReviewRequest::Report | ReviewRequest::FullScreen => Ok(Reviewed::SameGame(session)),
        ReviewRequest::Watch => Ok(Reviewed::Watch(Analysis::new(ports, session.game, review))),
        ReviewRequest::Retry => Ok(Reviewed::Retry(
            retry(ports, &session.game, &review).ok_or(Failure::NothingToRetry)?,
        )),
    }
}

fn latest(ports: &Ports, request: ReviewRequest) -> Result<PathBuf, Failure> {
    let suits = |game: &Header| !request.needs_solver() || game.setup().samegame().is_some();
    let game = to_review(ports, suits).ok_or(Failure::NothingToReview)?;
    Ok(game.path)
}

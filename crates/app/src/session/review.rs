//! Reviewing a saved game, and trying its mistakes again.

use std::path::{Path, PathBuf};
use std::time::Duration;

use model::memory::MemoryGame;
use model::{History, Mistake, Move, Review};
use records::Exercise;
use records::record::{AnyRecord, Header};
use screen::messages::coach;
use screen::messages::review::{COUNTS_AS_HINT, NO_REVIEW, NOTHING_TO_RETRY};
use screen::messages::saved::NOTHING_TO_REVIEW;

use super::saved::to_review;
use super::{AnySession, Session};
use crate::ports::{Failure, Ports};

/// How often someone who waits is told of the progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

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
    SameGame(Session<History>),
    /// A game of memory, whose table holds its review.
    Memory(Session<MemoryGame>),
    /// A finished game of SameGame, to be opened at its review.
    ReviewPage(Session<History>),
    /// A finished game of memory, to be opened at its end.
    EndScreen(Session<MemoryGame>),
    /// The solver's game, to be replayed.
    Watch(AnyRecord),
    /// Practice that stands before the first of the mistakes to be tried again.
    Retry(Session<History>),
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
            return Err(coach::MEMORY_HAS_NO_LINE.into());
        }
        AnySession::Memory(session) if is_on_screen => return Ok(Reviewed::EndScreen(session)),
        AnySession::Memory(session) => return Ok(Reviewed::Memory(session)),
    };

    while !session.poll_review(PROGRESS_INTERVAL) {
        progress(session.guide.reviewing().unwrap_or_default());
    }
    let par_game = session.par_game().ok_or(NO_REVIEW)?;
    if session.see_review() {
        note(COUNTS_AS_HINT);
    }
    match request {
        ReviewRequest::FullScreen if is_on_screen => Ok(Reviewed::ReviewPage(session)),
        ReviewRequest::Report | ReviewRequest::FullScreen | ReviewRequest::Data => {
            Ok(Reviewed::SameGame(session))
        }
        ReviewRequest::Watch => Ok(Reviewed::Watch(AnyRecord::SameGame(par_game))),
        ReviewRequest::Retry if session.retry(None) => Ok(Reviewed::Retry(session)),
        ReviewRequest::Retry => Err(NOTHING_TO_RETRY.into()),
    }
}

fn latest(ports: &Ports, request: ReviewRequest) -> Result<PathBuf, Failure> {
    let suits = |game: &Header| !request.needs_solver() || game.setup().samegame().is_some();
    let game = to_review(ports, suits).ok_or(NOTHING_TO_REVIEW)?;
    Ok(game.path)
}

/// The mistakes of a reviewed game, and which of them is being tried.
#[derive(Debug)]
pub(crate) struct Retry {
    /// The game as it was played.
    game: History,
    /// In the order in which they are tried.
    mistakes: Vec<Mistake>,
    current: Exercise,
}

/// Where a game stands in relation to the mistake that is being tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// Just before it.
    Before,
    /// Just after this move, which was played in its place.
    After(Move),
    /// The player has played on, or gone further back.
    Elsewhere,
}

impl Retry {
    /// Goes from the gravest mistake to the least, except that the one after `first` moves comes
    /// first. `None` if the review names no mistake.
    pub(crate) fn new(game: &History, review: &Review, first: Option<usize>) -> Option<Self> {
        let mut mistakes = review.mistakes.clone();
        mistakes.sort_by_key(|mistake| Some(mistake.index) != first);
        let current = Exercise { mistake: *mistakes.first()?, number: 1, total: mistakes.len() };
        Some(Self { game: game.clone(), mistakes, current })
    }

    /// The mistake that is being tried.
    pub(crate) fn exercise(&self) -> &Exercise {
        &self.current
    }

    fn mistake(&self) -> Mistake {
        self.current.mistake
    }

    /// Turns to the next mistake, and tells whether there was one.
    pub(crate) fn advance(&mut self) -> bool {
        // Numbers count from 1, so this is the one after it.
        let Some(&mistake) = self.mistakes.get(self.current.number) else { return false };
        self.current.mistake = mistake;
        self.current.number += 1;
        true
    }

    /// The game just before the mistake. Redo plays it as it was played.
    pub(crate) fn start(&self) -> History {
        let mut game = self.game.clone();
        game.rewind(self.mistake().index);

        game
    }

    pub(crate) fn place(&self, game: &History) -> Place {
        let before = &self.game.moves()[..self.mistake().index];
        match game.moves().strip_prefix(before) {
            Some([]) => Place::Before,
            Some(&[action]) => Place::After(action),
            _ => Place::Elsewhere,
        }
    }

    /// The mistake, if `game` stands just before it.
    pub(crate) fn asked_in(&self, game: &History) -> Option<Mistake> {
        (self.place(game) == Place::Before).then(|| self.mistake())
    }
}

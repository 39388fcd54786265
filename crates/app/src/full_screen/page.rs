//! What every page of the full screen can do.

use std::fmt::Debug;
use std::time::Instant;

use crossterm::event::KeyCode;
use model::notation::escape;
use model::{History, Review};
use records::learning::DeckProgress;
use records::puzzles::Puzzle;
use records::record::{AnyRecord, Date};
use records::scores::Entry;
use screen::{Action, Body, Layout};

use super::ending::GameResult;
use super::input::Input;
use crate::ports::{Failure, Ports};
use crate::session::{AnySession, Recorder, Session, ladder_progress};

pub(super) use super::context::Context;

pub(crate) trait Page: Debug {
    fn body(&self, now: Instant) -> Body<'_>;

    /// What the player can do now, in the order of the buttons.
    fn actions(&self) -> Vec<Action>;

    fn handle(&mut self, input: Input, context: &mut Context) -> Next;

    /// Gets a key before the keymap does. Tells whether it went into a text that is typed on the page.
    fn type_key(&mut self, _code: KeyCode, _context: &Context) -> bool {
        false
    }

    /// The same for a paste.
    fn type_paste(&mut self, _text: &str, _context: &Context) -> bool {
        false
    }

    /// Takes a line from the command line.
    fn enter(&mut self, _line: &str, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Does what a page that lies over this one has asked for.
    fn serve(&mut self, _request: Request, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Where to go at once, if the program starts on this page.
    fn start(&mut self, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// The recorder of the game that is played on this page.
    fn recorder(&self) -> Option<&Recorder> {
        None
    }

    /// How that game went and ranks, once it is over.
    fn result(&self) -> Option<&GameResult> {
        None
    }

    /// Learns whether the player can see it.
    fn set_in_view(&mut self, _is_in_view: bool) {}

    /// Learns how far the last frame scrolled.
    fn scrolled(&mut self, _layout: &Layout) {}

    /// Does the slow reading that its first frame can do without, each time it comes into view.
    fn load(&mut self, _context: &Context) {}

    /// When [`Page::tick`] is next due.
    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }

    fn tick(&mut self, _context: &mut Context) {}
}

impl Context {
    pub(crate) fn replay(&mut self, game: &Entry) -> Next {
        let opened = self.ports.store.open(&game.path);
        self.open(opened.map(|opened| Opening::replay(opened.record)))
    }

    pub(crate) fn learn(&mut self, deck: &DeckProgress) -> Next {
        let session = Session::learn_again(&self.ports, deck);
        self.open(session.map(AnySession::Memory).map(Opening::game))
    }

    /// Opens a page, or says why it cannot be opened.
    pub(crate) fn open(&mut self, opening: Result<Opening, Failure>) -> Next {
        match opening {
            Ok(opening) => Next::Open(opening),
            Err(Failure(cause)) => {
                self.say(escape(&cause));
                Next::Stay
            }
        }
    }
}

/// A page to open.
#[derive(Debug)]
pub enum Opening {
    /// The menu.
    Menu,
    /// The settings that are not in the menu.
    Settings,
    /// The calendar, at the month of this date or else at today.
    Calendar(Option<Date>),
    /// The high scores of one game, or of all.
    Scores(Option<String>),
    /// The statistics of one game, or of all.
    Statistics(Option<String>),
    /// The saved games of one game, or of all.
    Games(Option<String>),
    /// The ladder of puzzles.
    Puzzles,
    /// These decks that have been learned from.
    Decks(Vec<DeckProgress>),
    /// A game. If it has its review already, the page of that lies over it.
    Game(Box<AnySession>),
    /// A replay.
    Replay(Box<AnyRecord>),

    /// The page of a review alone, over the game that it belongs to.
    Review(Box<History>, Box<Review>),
}

impl Opening {
    /// The page that plays `session`.
    pub fn game(session: AnySession) -> Self {
        Self::Game(Box::new(session))
    }

    /// The page that starts a try at `puzzle`.
    pub fn puzzle(puzzle: &Puzzle, ports: &Ports) -> Self {
        Self::game(AnySession::SameGame(Session::of_puzzle(ports, puzzle)))
    }

    /// The next puzzle above `puzzle` that is unsolved, or the ladder if there is none.
    pub(crate) fn puzzle_after(puzzle: &Puzzle, ports: &Ports) -> Self {
        match ladder_progress(ports).unsolved_after(puzzle) {
            Some(next) => Self::puzzle(next, ports),
            None => Self::Puzzles,
        }
    }

    /// The page that replays `record`.
    pub fn replay(record: AnyRecord) -> Self {
        Self::Replay(Box::new(record))
    }
}

/// Where to go after an input.
pub(crate) enum Next {
    Stay,
    Back,
    Help,
    Copy,
    Open(Opening),
    /// Wherever the page behind this one says.
    Ask(Request),
    Quit,
}

/// What the page of a review needs the game's page for, which has the session.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    /// To watch the solver's line.
    Watch,
    /// To try the mistakes again. If one follows the `first` moves, it is tried first.
    Retry { first: usize },
}

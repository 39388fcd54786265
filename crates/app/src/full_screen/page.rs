//! What every page of the full screen can do, and what it may use.

use std::fmt::Debug;
use std::rc::Rc;
use std::time::Duration;

use model::notation::escape;
use records::learning::DeckProgress;
use records::puzzles::Puzzle;
use records::record::{AnyRecord, Date};
use records::scores::{Entry, Summary, Verdict};
use records::settings::{Change, Preference, Settings};
use records::spec::{Setup, Value};
use scene::{Action, Animation, Body, Controls, Ending, Failure, Key, Shown};
use web_time::Instant;

use super::input::Input;
use crate::ports::Ports;
use crate::session::{
    Analysis, AnySession, DeckPreview, Recorder, Session, StartWithDeck, ladder_progress,
};

pub(crate) trait Page: Debug {
    fn body(&self, now: Instant) -> Body<'_>;

    /// What the player can do now, in the order of the buttons.
    fn actions(&self) -> Vec<Action>;

    fn handle(&mut self, input: Input, context: &mut Context) -> Next;

    /// Gets a key before the keymap does. Tells whether it went into a text that is typed on the page.
    fn type_key(&mut self, _key: Key, _context: &mut Context) -> bool {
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
    fn scrolled(&mut self, _shown: Shown) {}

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
        let opening = Session::learn_again(&self.ports, deck).map(|(session, skipped)| {
            self.message = (!skipped.is_empty()).then(|| skipped.join(" "));
            Opening::game(AnySession::Memory(session))
        });
        self.open(opening)
    }

    /// Opens a page, or says why it cannot be opened.
    pub(crate) fn open(&mut self, opening: Result<Opening, Failure>) -> Next {
        match opening {
            Ok(opening) => Next::Open(opening),
            Err(failure) => {
                self.refuse(&failure);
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
    /// These games of other players on one deal.
    OthersGames(Vec<Entry>),
    /// The ladder of puzzles.
    Puzzles,
    /// These decks that have been learned from.
    Decks(Vec<DeckProgress>),
    /// A game.
    Game(Box<AnySession>),
    /// A replay.
    Replay(Box<AnyRecord>),
    /// The preview of a deck's file, and what follows it.
    Deck(Box<DeckPreview>, StartWithDeck),
    /// The analysis board.
    Analysis(Box<Analysis>),
    /// The same, playing par's game.
    Par(Box<Analysis>),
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

    pub fn analysis(analysis: Analysis) -> Self {
        Self::Analysis(Box::new(analysis))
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
    Quit,
}

#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) ports: Ports,
    pub(crate) controls: Controls,
    /// The status line's text, until the next key or click.
    pub(crate) message: Option<String>,
    pub(crate) now: Instant,
    /// Whether the input came from the mouse.
    pub(crate) clicked: bool,
    /// A page sets this if the key or the click that it has just got must not count twice.
    pub(crate) counts_once: bool,
    settings: Rc<Settings>,
}

impl Context {
    pub(crate) fn new(ports: Ports, controls: Controls, now: Instant) -> Self {
        let settings = ports.settings();
        Self { ports, controls, message: None, now, clicked: false, counts_once: false, settings }
    }

    pub(crate) fn say(&mut self, message: impl ToString) {
        self.message = Some(message.to_string());
    }

    pub(crate) fn refuse(&mut self, failure: &Failure) {
        self.say(escape(&failure.to_string()));
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn set_preference(&mut self, preference: Preference, value: Value) {
        self.change_settings(Change::Preference(preference, value));
    }

    /// Makes `new` the latest setup, unless it is that already.
    pub(crate) fn choose_setup(&mut self, new: Setup) {
        if new == self.settings.setup() {
            return;
        }
        let old = self.settings.games().find(|game| game.name() == new.name()).unwrap_or(new);
        self.change_settings(Change::Setup { old, new });
    }

    pub(crate) fn change_settings(&mut self, change: Change) {
        self.ports.change_settings(change);
        self.settings = self.ports.settings();
    }
}

/// Confetti needs only every other frame.
const CONFETTI_FRAME: Duration = Animation::FRAME.saturating_mul(2);

/// How a finished game went, and how it ranks. A page works it out when either changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub(crate) summary: Summary,
    pub(crate) verdict: Option<Verdict>,
    /// While the coach is at the review, the percentage of it that is done.
    pub(crate) reviewing: Option<u8>,
    /// The review's one sentence.
    pub(crate) lesson: Option<String>,
    pub(crate) others: Vec<Entry>,
}

#[derive(Debug, Default)]
pub(crate) struct EndingState {
    /// It is kept after the next game has started, to be printed on leaving.
    last: Option<GameResult>,
    /// Whether `last` is the result on the page in view.
    is_shown: bool,
    /// When the celebration started, while it lasts.
    celebration: Option<Instant>,
}

impl EndingState {
    pub(crate) fn last_summary(&self) -> Option<&Summary> {
        self.last.as_ref().map(|result| &result.summary)
    }

    /// Takes the result on the page in view. A game that has just been won is celebrated from `start`.
    pub(crate) fn update(&mut self, result: Option<&GameResult>, start: Option<Instant>) {
        let Some(result) = result else {
            self.is_shown = false;
            self.celebration = None;
            return;
        };
        if !self.is_shown && (result.summary.is_won || result.summary.beats_par()) {
            self.celebration = start;
        }
        self.is_shown = true;
        if self.last.as_ref() != Some(result) {
            self.last = Some(result.clone());
        }
    }

    pub(crate) fn scene(&self, now: Instant) -> Option<Ending> {
        if !self.is_shown {
            return None;
        }
        let GameResult { summary, verdict, reviewing, lesson, others } = self.last.clone()?;
        let celebration = self.celebration.map(|start| now - start);
        Some(Ending { summary, verdict, reviewing, lesson, others, celebration })
    }

    pub(crate) fn skip_celebration(&mut self) {
        self.celebration = None;
    }

    pub(crate) fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.celebration.is_some().then(|| now + CONFETTI_FRAME)
    }

    pub(crate) fn tick(&mut self, now: Instant) {
        if self.celebration.is_some_and(|start| now - start >= Ending::CELEBRATION) {
            self.celebration = None;
        }
    }
}

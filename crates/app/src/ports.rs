//! What a session needs from outside: a store, a coach, seeds and the time.

use std::cell::RefCell;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use controller::Audience;
use decks::DeckReport;
use model::{Clearing, Hint, History, Judgement, Mistake, Move, Review};
use records::learning::{DeckFault, DeckFile, Lesson, Today};
use records::record::{AnyRecord, Date, Header, TimeZone, Timestamp, Transcript, local_date};
use records::scores::Entry;
use records::settings::{Change, Flags, KnownDeck, Reader, Settings};
use records::spec::{GameSpec, Setup};
use scene::Failure;

/// The outside world.
#[derive(Clone, Debug)]
pub struct Ports {
    /// Only a person's games are saved by themselves, ranked and thought about in advance.
    pub audience: Audience,
    /// The saved games.
    pub store: Rc<dyn Store>,
    /// Hints and reviews.
    pub coach: Rc<dyn Coach>,
    /// A seed for a random deal.
    pub random_seed: fn() -> u64,
    /// The time in whole milliseconds, so that a record reads back what was written.
    pub now: fn() -> Timestamp,
    /// How long the program has been running, without the time for which it was stopped.
    pub uptime: fn() -> Duration,
    /// Whether a program has sent more input, which can be read without waiting.
    pub has_input: fn() -> bool,
    /// What the command line says in place of the settings.
    pub flags: Flags,
    /// The settings in force, once they have been asked for.
    pub settings: Rc<RefCell<Option<Rc<Settings>>>>,
    /// The player's time zone, in which their days begin. Finding it reads files, so it is put off.
    pub zone: fn() -> TimeZone,
}

impl Ports {
    /// The stored settings, under the flags of this run.
    pub fn settings(&self) -> Rc<Settings> {
        let read = || Rc::new(self.flags.over(self.store.settings()));
        self.settings.borrow_mut().get_or_insert_with(read).clone()
    }

    /// Keeps where a deck lies, how the present player reads it, and how many `skipped` rows they know of.
    pub fn remember_deck(&self, file: &DeckFile, skipped: usize) {
        let reader = Reader::Player(self.settings().player().cloned());
        let deck = KnownDeck { file: file.clone(), reader, skipped };
        if !self.settings().decks.contains(&deck) {
            self.change_settings(Change::Deck(deck));
        }
    }

    /// Reads a deck as its file is now.
    pub(crate) fn read_deck(&self, file: &DeckFile) -> Result<DeckReport, DeckFault> {
        let (_, bytes) = self.store.deck(Path::new(&file.path))?;
        decks::read_deck(bytes, &file.options).map_err(DeckFault::unreadable)
    }

    /// The change holds for this run, even if it cannot be stored.
    pub(crate) fn change_settings(&self, change: Change) {
        let mut settings = self.settings();
        Rc::make_mut(&mut settings).apply(change.clone());
        self.settings.replace(Some(settings));
        self.store.change_settings(change);
    }

    pub(crate) fn date(&self) -> Date {
        local_date((self.now)(), &(self.zone)())
    }

    pub(crate) fn until_midnight(&self) -> Option<Duration> {
        let midnight = self.date().tomorrow().ok()?.at(0, 0, 0, 0);
        (self.zone)().to_timestamp(midnight).ok()?.duration_since((self.now)()).try_into().ok()
    }

    /// The learning day, which begins in the early morning.
    pub(crate) fn today(&self) -> Today {
        Today::new((self.now)(), (self.zone)())
    }
}

/// The saved games and the settings.
pub trait Store: Debug {
    /// The records, with every copy of a game: all of them, or at least those that can share a deal with `like`.
    fn list(&self, like: Option<Setup>) -> Vec<Entry>;

    /// Reads and replays a listed record. If that fails, the store tells the player why.
    fn read(&self, entry: &Entry) -> Option<AnyRecord>;

    /// Whether a listed record replays.
    fn is_sound(&self, entry: &Entry) -> bool {
        self.read(entry).is_some()
    }

    /// What every saved learning game shows, in any order.
    fn lessons(&self) -> Vec<Lesson>;

    /// The path of a deck as it holds in any working folder, and its bytes.
    ///
    /// # Errors
    ///
    /// The file is gone, or cannot be read.
    fn deck(&self, path: &Path) -> Result<(String, Vec<u8>), DeckFault>;

    /// Reads a record, to go on with its game.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or is no sound record.
    fn open(&self, path: &Path) -> Result<Opened, Failure>;

    /// The file for a new game. Nothing is written until it is saved.
    fn create(&self, header: &Header) -> Box<dyn RecordFile>;

    /// The stored settings. One that is damaged has its default, and the store tells the player why.
    fn settings(&self) -> Settings;

    /// Makes one change to the settings as they are stored now, which another copy of the game may
    /// have changed too. A failure must not stop the game, so the store reports it.
    fn change_settings(&self, change: Change);
}

/// A record that has been read.
#[derive(Debug)]
pub struct Opened {
    /// The game.
    pub record: AnyRecord,
    /// Where it goes on.
    pub file: Box<dyn RecordFile>,
}

/// A record that its session keeps current, and that the store may write from another thread.
#[derive(Clone, Debug)]
pub struct SharedRecord(Arc<Mutex<Transcript>>);

impl SharedRecord {
    pub fn new(record: Transcript) -> Self {
        Self(Arc::new(record.into()))
    }

    pub fn lock(&self) -> MutexGuard<'_, Transcript> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Where one game is saved.
pub trait RecordFile: Debug {
    /// Whether it is saved anywhere at all. A piped game is not, unless it names a file.
    fn has_place(&self) -> bool;

    /// Is told of each change. It is written by [`RecordFile::save`], or else if a signal ends the program.
    fn note_change(&mut self, record: &SharedRecord);

    /// Writes the changes, if there are any. A failure must not stop the game, so the store reports it.
    fn save(&mut self);

    /// Replaces the record in the files that still hold it. It makes no new one, and the game does not
    /// count as played again.
    fn amend(&mut self, record: &Transcript);

    /// Writes the record to a new file at `path`, and keeps that file current from now on.
    ///
    /// # Errors
    ///
    /// The file exists, or cannot be written.
    fn save_as(&mut self, path: &Path, record: &Transcript) -> Result<(), Failure>;

    /// The file that holds the game as it stands, if one does. It waits for a save that is under way.
    fn path(&self) -> Option<PathBuf>;

    /// Whether [`Store::list`] gives this game as it stands, so that it counts.
    fn is_listed(&self) -> bool;
}

/// What a hint leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintGoal {
    /// The most points.
    Score,
    /// An empty board before points, as this deal promises one.
    Clear(GameSpec),
    /// The most points, proved, on a board that is as small as a puzzle's.
    Proved,
}

/// How far a review goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewDepth {
    Mistakes,
    /// It also finds which of the mistakes make puzzles, for a record that is to keep them.
    Puzzles,
}

/// Hints and reviews for SameGame.
pub trait Coach: Debug {
    /// Starts looking for the best way to go on.
    fn hint(&self, history: &History, goal: HintGoal) -> Pending<Hint>;

    /// Starts a bounded amount of work on a hint for this position, and on the review of the game so
    /// far. With [`HintGoal::Clear`], it tells whether the board can still be emptied: soon as far as a
    /// brief search knows, and again after the deeper one.
    fn think(&self, history: &History, goal: HintGoal) -> Pending<Clearing>;

    /// Starts looking for par alone. The review may raise it.
    fn par(&self, history: &History) -> Pending<i64>;

    /// Starts looking for par and the mistakes. It tells its progress.
    fn review(&self, history: &History, depth: ReviewDepth) -> Pending<Review>;

    /// Starts comparing `action` with the better move of a `mistake` in `history`.
    fn judge_retry(&self, history: &History, mistake: Mistake, action: Move) -> Pending<Judgement>;
}

/// An answer that another thread is working out. Dropping it cancels the work.
#[derive(Debug)]
pub struct Pending<T> {
    answer: Receiver<T>,
    stop: Arc<AtomicBool>,
    percent: Arc<AtomicU8>,
}

/// How far the work on a [`Pending`] answer has come.
#[derive(Debug)]
pub enum Answer<T> {
    /// It goes on.
    Waiting,
    /// It is done.
    Ready(T),
    /// It has ended without an answer.
    Failed,
}

impl<T> Answer<T> {
    pub fn ready(self) -> Option<T> {
        match self {
            Self::Ready(answer) => Some(answer),
            Self::Waiting | Self::Failed => None,
        }
    }
}

impl<T> Pending<T> {
    /// The worker sends to `answer`, and gives up once `stop` is set.
    pub fn new(answer: Receiver<T>, stop: Arc<AtomicBool>) -> Self {
        Self { answer, stop, percent: Arc::default() }
    }

    /// For work that keeps in `percent` how much of it is done.
    #[must_use]
    pub fn with_progress(mut self, percent: Arc<AtomicU8>) -> Self {
        self.percent = percent;
        self
    }

    /// How much of the work is done, from 0 to 100. It stays 0 for work that does not tell.
    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    /// An answer that needs no waiting for; `None` if there will be none.
    pub fn settled(answer: Option<T>) -> Self {
        let (sender, receiver) = mpsc::channel();
        if let Some(answer) = answer {
            // The receiver is right here, so this cannot fail.
            let _ = sender.send(answer);
        }
        Self::new(receiver, Arc::default())
    }

    /// Looks without waiting. An answer is given only once.
    pub fn check(&self) -> Answer<T> {
        match self.answer.try_recv() {
            Ok(answer) => Answer::Ready(answer),
            Err(TryRecvError::Empty) => Answer::Waiting,
            Err(TryRecvError::Disconnected) => Answer::Failed,
        }
    }

    /// The same, but waits up to `time` for an answer.
    pub fn check_within(&self, time: Duration) -> Answer<T> {
        // A wait reads the standard clock, which a browser lacks.
        if time.is_zero() {
            return self.check();
        }
        match self.answer.recv_timeout(time) {
            Ok(answer) => Answer::Ready(answer),
            Err(RecvTimeoutError::Timeout) => Answer::Waiting,
            Err(RecvTimeoutError::Disconnected) => Answer::Failed,
        }
    }

    /// Waits for the answer; `None` if the work has ended without one.
    pub fn wait(self) -> Option<T> {
        self.answer.recv().ok()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

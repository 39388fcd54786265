//! What the coach can be asked, and how its answers come.

use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::time::Duration;

use model::{Clearing, Hint, History, Judgement, Mistake, Move, Review};
use records::spec::GameSpec;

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

/// An answer that another thread is working out. Dropping it cancels the work.
#[derive(Debug)]
pub struct Pending<T> {
    answer: Receiver<T>,
    stop: Arc<AtomicBool>,
    percent: Arc<AtomicU8>,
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

/// How far the work on a [`Pending`] answer has come.
#[derive(Debug)]
pub enum Answer<T> {
    Waiting,
    Ready(T),
    /// The work has ended without an answer.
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

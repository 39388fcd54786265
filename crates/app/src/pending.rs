//! An answer that another thread is working out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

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
        self.check_within(Duration::ZERO)
    }

    /// The same, but waits up to `time` for an answer.
    pub fn check_within(&self, time: Duration) -> Answer<T> {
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

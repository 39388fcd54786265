//! What the full screen needs from the world outside.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;

use model::record::{AnyGame, Header, Origin, Record, Recorded, Setup};
use model::{History, Plan, Review};
use view::report::ScoreTable;
use view::screen::DealChoice;

/// A game to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A new deal with the settings of the game in hand.
    Next,
    /// A game from the menu.
    New(Setup, DealChoice),
    /// The latest unfinished game.
    Resume,
}

/// Deals, saves and coaches. Its errors are sentences that are safe to show.
pub trait Host {
    /// Takes another game in hand.
    ///
    /// # Errors
    ///
    /// Why it cannot be had.
    fn start(&mut self, choice: Choice) -> Result<AnyGame, String>;

    /// Starts a new record for the deal in hand.
    fn restart(&mut self);

    /// Keeps the game in hand.
    fn save(&mut self, game: &dyn Recorded);

    /// Where the game in hand came from.
    fn origin(&self) -> Option<Origin>;

    /// The best score of other games like the one in hand.
    fn best(&self) -> Option<i64>;

    /// The game that [`Choice::Resume`] would start.
    fn unfinished(&self) -> Option<Header>;

    /// The high scores of one game, or of all.
    fn scores(&self, game: Option<&str>) -> Vec<ScoreTable>;

    /// Reads a record from the scores.
    ///
    /// # Errors
    ///
    /// Why it cannot be read.
    fn load(&self, path: &Path) -> Result<Record, String>;

    /// Starts looking for the best way to go on.
    fn hint(&self, history: &History) -> Pending<Plan>;

    /// Starts looking for par and the costliest move.
    fn review(&self, history: &History) -> Pending<Review>;
}

/// An answer that is being worked out elsewhere. Dropping it calls the work off.
#[derive(Debug)]
pub struct Pending<T> {
    answer: Receiver<T>,
    stop: Arc<AtomicBool>,
}

impl<T> Pending<T> {
    /// The host must [tick](super::App::tick) the app once it has sent the answer.
    pub fn new(answer: Receiver<T>, stop: Arc<AtomicBool>) -> Self {
        Self { answer, stop }
    }

    /// Takes the answer out of `pending`, if it has come.
    pub(super) fn poll(pending: &mut Option<Self>) -> Option<T> {
        let answer = pending.as_ref()?.answer.try_recv().ok()?;
        *pending = None;
        Some(answer)
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

//! Messages on stderr. While the screen is being redrawn they are held, so that none is wiped out.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use model::notation::escape;

static LOG: Mutex<Log> = Mutex::new(Log {
    is_holding: false,
    held: Vec::new(),
    unseen: Vec::new(),
    given: BTreeSet::new(),
    listener: None,
});

struct Log {
    /// Whether messages are held, rather than written at once.
    is_holding: bool,
    /// To be written when the hold ends.
    held: Vec<String>,
    /// For the full screen's status line.
    unseen: Vec<String>,
    /// The warnings that are not to be repeated.
    given: BTreeSet<String>,
    /// Is told of each held message, which may come from the thread that saves.
    listener: Option<Box<dyn Fn() + Send>>,
}

fn log() -> MutexGuard<'static, Log> {
    LOG.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes a line that is safe to print. With stderr gone, there is nobody left to tell.
pub(crate) fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(crate) fn warn(message: &str) {
    post(format!("warning: {}", escape(message)));
}

/// For a fault that would otherwise be reported after every move.
pub(crate) fn warn_once(message: &str) {
    let is_new = log().given.insert(message.into());
    if is_new {
        warn(message);
    }
}

pub(crate) fn note(message: &str) {
    post(format!("note: {}", escape(message)));
}

fn post(line: String) {
    let mut log = log();
    if !log.is_holding {
        tell(&line);
        return;
    }
    log.held.push(line.clone());
    log.unseen.push(line);
    if let Some(listener) = &log.listener {
        listener();
    }
}

/// Has `listener` called whenever a message is held.
pub(crate) fn on_post(listener: impl Fn() + Send + 'static) {
    log().listener = Some(Box::new(listener));
}

/// From now on, messages wait for [`flush`] or [`release`].
pub(crate) fn hold() {
    log().is_holding = true;
}

/// The held messages that the full screen has not shown yet, as one.
pub(crate) fn take_unseen() -> Option<String> {
    let unseen = std::mem::take(&mut log().unseen);
    match unseen.as_slice() {
        [] => None,
        [only] => Some(only.clone()),
        [first, more @ ..] => Some(format!("({} more on leaving) {first}", more.len())),
    }
}

/// Writes what was held.
pub(crate) fn flush() {
    let mut log = log();
    log.unseen.clear();
    for line in log.held.drain(..) {
        tell(&line);
    }
}

/// Writes what was held, and holds no more.
pub(crate) fn release() {
    log().is_holding = false;
    flush();
}

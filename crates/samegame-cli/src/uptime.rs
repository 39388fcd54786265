//! How long the program has been running. Setting the system's time does not change it.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The program's start, moved on by each time that the program was stopped.
static START: LazyLock<Mutex<Instant>> = LazyLock::new(|| Mutex::new(Instant::now()));

fn start() -> MutexGuard<'static, Instant> {
    START.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn now() -> Duration {
    start().elapsed()
}

/// Runs `stop`, and leaves its time out. Another thread that asks meanwhile waits for the answer.
#[cfg(unix)]
pub(crate) fn leave_out(stop: impl FnOnce()) {
    let mut start = start();
    let stopped = Instant::now();
    stop();
    *start += stopped.elapsed();
}

//! The arena's bot. It has a process group of its own, which no key of the terminal reaches.

use std::sync::{Mutex, MutexGuard, PoisonError};

static BOT: Mutex<Option<u32>> = Mutex::new(None);

/// The process group of the bot that is playing. Ctrl-Z waits for as long as this is locked.
pub(crate) fn playing_bot() -> MutexGuard<'static, Option<u32>> {
    BOT.lock().unwrap_or_else(PoisonError::into_inner)
}

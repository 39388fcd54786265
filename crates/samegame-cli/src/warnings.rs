//! Messages on stderr. While the screen is being redrawn they are held, so that none is wiped out.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use model::notation::escape;

static HELD: Mutex<Option<Vec<String>>> = Mutex::new(None);

fn held() -> MutexGuard<'static, Option<Vec<String>>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes a line that is safe to print. With stderr gone, there is nobody left to tell.
pub(crate) fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(crate) fn warn(message: &str) {
    post(format!("warning: {}", escape(message)));
}

pub(crate) fn note(message: &str) {
    post(format!("note: {}", escape(message)));
}

fn post(line: String) {
    match &mut *held() {
        Some(held) if held.contains(&line) => {}
        Some(held) => held.push(line),
        None => tell(&line),
    }
}

pub(crate) fn hold() {
    held().get_or_insert_default();
}

/// Writes what was held, and holds no more.
pub(crate) fn release() {
    held().take().iter().flatten().for_each(|line| tell(line));
}

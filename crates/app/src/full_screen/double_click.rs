//! Keeps the second half of a double click from acting as a click of its own.

use std::time::{Duration, Instant};

use screen::Target;

use super::input::Input;

/// Systems allow half a second between the two clicks, and a small child needs more.
const INTERVAL: Duration = Duration::from_millis(700);

/// A click that must not count twice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Click {
    pub(crate) target: Target,
    pub(crate) time: Instant,
}

impl Click {
    /// Whether `input` is the same click again. A click on anything else is meant, however quick.
    pub(crate) fn is_repeated_by(self, input: Input, now: Instant) -> bool {
        input == Input::Press(Some(self.target)) && now.duration_since(self.time) < INTERVAL
    }
}

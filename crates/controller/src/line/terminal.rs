//! What a person's terminal can do that a `BufRead` cannot.

use std::io;
use std::time::Duration;

/// The keyboard of a real terminal. Each method fails with whatever kept it from reading.
#[allow(clippy::missing_errors_doc, reason = "said once above")]
pub trait Terminal {
    /// Lets the player edit a line that begins with `start`; `None` at the end of input.
    fn read_line(&mut self, prompt: &str, start: &str) -> io::Result<Option<String>>;

    /// Waits for one key.
    fn read_key(&mut self) -> io::Result<TypedKey>;

    /// Waits for one key, but no longer than `time`, and tells whether it came.
    fn key_within(&mut self, time: Duration) -> io::Result<bool>;
}

/// One key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedKey {
    /// A key that types this character.
    Char(char),
    /// Ctrl-C or Ctrl-D.
    End,
    /// Any other, such as an arrow.
    Other,
}

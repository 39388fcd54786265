//! What the controllers need from the world outside.

use std::io;

use model::memory::MemoryGame;

/// Deals the memory games that follow the first. A closure will do.
pub trait Dealer {
    /// A new game.
    fn deal(&mut self) -> MemoryGame;
}

impl<F: FnMut() -> MemoryGame> Dealer for F {
    fn deal(&mut self) -> MemoryGame {
        self()
    }
}

/// The answer to "press any key".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyPress {
    /// Go on.
    Continue,
    /// End the run.
    Quit,
}

/// A real key press, which a `BufRead` cannot give.
pub trait Keyboard {
    /// Waits for one key.
    ///
    /// # Errors
    ///
    /// Whatever kept the key from being read. It ends the dialogue.
    fn wait_for_key(&mut self) -> io::Result<KeyPress>;
}

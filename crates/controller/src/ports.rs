//! What the controllers need from the world outside.

use std::io;

use model::memory::MemoryGame;
use model::{History, Plan};

/// Keeps a game of SameGame. A closure will do.
pub trait Saver {
    /// Called after each change, before the player sees it. A failure must not stop the game.
    fn save(&mut self, history: &History);
}

impl<F: FnMut(&History)> Saver for F {
    fn save(&mut self, history: &History) {
        self(history);
    }
}

/// Gives hints in SameGame. A closure will do.
pub trait Adviser {
    /// The best way found to finish the game; `None` if there is no advice to give.
    fn advise(&mut self, history: &History) -> Option<Plan>;
}

impl<F: FnMut(&History) -> Option<Plan>> Adviser for F {
    fn advise(&mut self, history: &History) -> Option<Plan> {
        self(history)
    }
}

/// Deals the memory games that follow the first, and may keep them. A closure will do.
pub trait Dealer {
    /// A new game.
    fn deal(&mut self) -> MemoryGame;

    /// Called after each card, before the player sees it, so that quitting gives no free look.
    fn save(&mut self, _game: &MemoryGame) {}

    /// The fewest turns of any earlier game like the present one.
    fn best(&mut self) -> Option<usize> {
        None
    }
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

//! Turns what a player types into moves, and runs the dialogues over any `BufRead` and `Write`.
//!
//! It has no rules of its own and touches no file or terminal. What it needs from outside comes
//! through small traits.
//!
//! ```
//! use controller::SameGameController;
//! use model::FourPieceSameGame;
//!
//! let game = FourPieceSameGame::new("R R R G".parse()?, 0)?;
//! let mut output = Vec::new();
//! let history = SameGameController::new(Box::new(game), "m 1 1".as_bytes(), &mut output).run()?;
//!
//! assert_eq!(history.game().score(), 1);
//! assert!(String::from_utf8(output)?.ends_with("Game over.\nX X X G\nRemaining swaps: 0\nScore: 1\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod line;
mod ports;
// Serves the `samegame` binary, and may change in any release.
#[doc(hidden)]
pub mod screen;
mod tokens;

pub use line::{MemoryController, SameGameController};
pub use ports::{Adviser, Dealer, KeyPress, Keyboard, Saver};

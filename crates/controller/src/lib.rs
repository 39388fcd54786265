//! Turns what a player types into moves, and runs the dialogues over any `BufRead` and `Write`.
//!
//! [`SameGameController`] plays one game of any model, and [`MemoryController`] plays a run of memory
//! games. Both read tokens, hand moves to the model and print what the view renders. They have no
//! rules of their own and touch no file or terminal: a [`Saver`], an [`Adviser`], a [`Dealer`] and a
//! [`Keyboard`] bring in whatever else a program wants. A program with more to say talks on the same
//! [`Console`], around [`SameGameController::step`] or [`MemoryTurns::play`].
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

#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

mod command;
mod console;
mod hooks;
mod memory;
mod samegame;
mod tokens;

pub use command::{Command, Step, parse_cards, parse_commands};
pub use console::{Audience, Console, Stop};
pub use hooks::{Adviser, Clue, Dealer, KeyPress, Keyboard, Saver};
pub use memory::{MemoryController, MemoryTurns};
pub use samegame::{Reply, SameGameController};

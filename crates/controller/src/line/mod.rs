//! The dialogues of line mode.
//!
//! `samegame` and `memory` hold the dialogues, which drive a session. `play` runs them for the
//! binary, and `controllers` for a program that brings its own game and `hooks`.

mod console;
pub(crate) mod controllers;
pub(crate) mod hooks;
mod memory;
mod play;
mod puzzles;
mod replay;
mod samegame;
mod terminal;

pub use console::Console;
pub use play::{climb, play, retry};
pub use replay::replay;
pub use terminal::{Terminal, TypedKey};

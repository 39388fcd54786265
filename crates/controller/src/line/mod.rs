//! The dialogues of line mode.
//!
//! `samegame` and `memory` hold the dialogues. `session` runs them on a session, for the binary.
//! `controllers` runs them on a bare game, for a program that brings its own `hooks`.

mod console;
pub(crate) mod controllers;
pub(crate) mod hooks;
mod memory;
mod replay;
mod samegame;
mod session;
mod terminal;

pub use console::Console;
pub use replay::replay;
pub use session::play;
pub use terminal::{Terminal, TypedKey};

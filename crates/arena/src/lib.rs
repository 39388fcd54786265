//! A referee for a bot that plays SameGame. It serves the `samegame` binary, and promises nothing.
//!
//! [`referee()`] plays one game against a [`Bot`]: bytes in and out, and a clock. [`BotProcess`] is
//! the real one, [`protocol`] has the text, and [`report`] the results.

mod pipes;
mod process;
pub mod protocol;
mod referee;
pub mod report;
pub mod set;

pub use pipes::Stderr;
pub use process::{BotProcess, Host};
pub use referee::{Bot, BotGame, Cause, Exit, Fault, Interrupted, Trouble, referee};

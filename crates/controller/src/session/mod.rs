//! The game that is being played. Line mode, the full screen and the subcommands all drive a
//! [`Session`], so they deal, save and judge a game in the same way.

mod any;
mod common;
mod memory;
mod samegame;
mod saved;

pub use any::AnySession;
pub use common::Session;
pub use samegame::Step;
pub use saved::{latest_unfinished, score_tables};

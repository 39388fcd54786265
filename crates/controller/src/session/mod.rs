//! The game that is being played. Line mode, the full screen and the subcommands all drive a
//! [`Session`], so they deal, save and judge a game in the same way.

mod any;
mod common;
mod memory;
mod samegame;
mod saved;

pub use any::{AnySession, Seed};
pub use common::Session;
pub use samegame::Step;
pub use saved::{games, overview, score_tables, statistics, to_replay, to_review};

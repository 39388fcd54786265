//! The game that is being played. Line mode, the full screen, the subcommands and the public
//! controllers all drive a [`Session`], so they play, save and judge a game in the same way.

mod any;
mod backend;
mod clues;
mod common;

mod learning;
mod lookahead;
mod memory;

mod puzzles;
mod recorder;
mod retry;
mod review;
mod samegame;
mod saved;
mod seed;
mod stopwatch;

pub use any::AnySession;
pub use backend::{Backend, MemoryBackend, SameGameBackend};
pub(crate) use clues::{Clue, Clues, HintStyle};
pub use common::Session;
pub use learning::{deck_statistics, decks};
pub use puzzles::ladder_progress;
pub use recorder::Recorder;
#[cfg(feature = "screen")]
pub(crate) use retry::Place;
pub use retry::Retry;
pub use review::{ReviewRequest, Reviewed, review};
pub use samegame::Step;
pub use saved::{
    Overview, all_games, calendar, games, overview, score_tables, statistics, to_replay,
};
pub use seed::{Drawn, Seed};
pub use stopwatch::GameTime;

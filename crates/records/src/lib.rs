//! The player's model: which game this is, its record, and all that follows from the records. It
//! serves the `samegame` binary, and promises nothing. Nothing here reads a file or a clock.

pub mod learning;
mod player;
pub mod presets;
pub mod puzzles;
pub mod record;
pub mod scores;
pub mod spec;

pub use player::PlayerName;

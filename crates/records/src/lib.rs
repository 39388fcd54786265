//! The player's model: which game this is, its record, and all that follows from the records. It
//! serves the `samegame` binary, and promises nothing. Nothing here reads a file or a clock.

pub mod learning;
mod player;
mod practice;
pub mod presets;
pub mod puzzles;
pub mod record;
pub mod scores;
pub mod settings;
pub mod settings_text;
pub mod spec;

pub use player::PlayerName;
pub use practice::{Exercise, Practice, PracticeCount, PracticeQueue};
pub use strum::VariantArray;

//! The dialogues of line mode.

mod console;
mod memory;
mod samegame;

pub use memory::MemoryController;
pub use samegame::SameGameController;

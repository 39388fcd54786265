//! Boards as text.

mod memory;
mod samegame;

pub use memory::MemoryTextView;
pub use samegame::SameGameTextView;

//! Boards and reports as text.

mod cards;
pub(crate) mod memory;
pub(crate) mod samegame;
pub(crate) mod scores;
mod window;

pub use cards::cards;
pub use scores::score_tables;
pub use window::Window;

//! Boards and reports as text.

mod cards;
pub(crate) mod games;
pub(crate) mod memory;
pub(crate) mod samegame;
pub(crate) mod scores;
pub(crate) mod statistics;
mod table;
mod window;

pub use cards::cards;
pub use games::games;
pub use scores::score_tables;
pub use statistics::statistics;
pub use window::Window;

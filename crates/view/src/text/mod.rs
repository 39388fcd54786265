//! Boards and reports as text.

pub(crate) mod memory;
pub(crate) mod samegame;
pub(crate) mod scores;

pub use scores::score_tables;

//! What each page shows, with its title and its status line.

pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod deck_preview;
pub(crate) mod history;
pub(crate) mod learning;
pub(crate) mod memory;
pub(crate) mod menu;
pub(crate) mod puzzles;
pub(crate) mod samegame;

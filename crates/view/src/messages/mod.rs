//! The sentences that a player reads, by subject. Line mode and the full screen share them.

pub(crate) mod calendar;
pub mod coach;
pub mod contest;
pub mod daily;
pub mod deck;
pub mod learning;
pub mod memory;
pub mod puzzles;
pub mod reasons;
pub mod retry;
pub mod review;
pub mod samegame;
pub mod saved;
pub mod scores;
pub mod setup;
pub mod shell;
pub(crate) mod statistics;
pub mod summary;
pub mod words;

//! The sentences of the two dialogues.

pub mod contest;
pub mod memory;
pub mod reasons;
pub mod samegame;
pub mod words;

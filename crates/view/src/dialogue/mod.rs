//! The words of line mode.

pub mod memory;
pub mod samegame;

/// The width to which sentences are wrapped.
const WIDTH: usize = 78;

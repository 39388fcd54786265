//! Starts the game that the arguments ask for, with the files that they name.

pub(crate) mod memory;
pub(crate) mod samegame;
pub(crate) mod set;

//! Which game this is.
//!
//! Arguments, the menu, settings and records each make a [`Setup`], one [`Key`] at a time.

pub(crate) mod keys;
mod setup;

pub use keys::{Allowed, Key, KeyError, Value};
pub use setup::Setup;

pub use crate::memory::setup::{Interface, MemorySetup};
pub use crate::samegame::setup::SameGameSetup;

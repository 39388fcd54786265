//! Which game this is.
//!
//! Arguments, the menu, settings and records each make a [`Setup`], one [`Key`] at a time.
//! [`GameSpec::new`] checks it together with an [`Origin`], and [`GameSpec::start`] starts the game.

mod game_spec;
pub(crate) mod keys;
mod memory_start;
pub(crate) mod origin;
mod samegame_start;
mod setup;

pub use game_spec::{DealId, GameSpec, Playable};
pub use keys::{Allowed, Key, KeyError, Value};
pub use memory_start::MemorySupplies;
pub use origin::Origin;
pub use samegame_start::ClearableDeal;
pub use setup::Setup;

pub use crate::memory::setup::{Interface, MemorySetup};
pub use crate::samegame::setup::SameGameSetup;

//! Which game this is.
//!
//! Arguments, the menu, settings and records each make a [`Setup`], one [`Key`] at a time.
//! [`GameSpec::new`] checks it together with an [`Origin`], and [`GameSpec::start`] starts the game.

mod game_spec;
mod keys;
mod memory;
mod origin;
pub(crate) mod samegame;
mod setup;

pub use game_spec::{DealId, GameSpec, Playable};
pub use keys::{Allowed, Key, KeyError, Value};
pub use memory::{MemorySetup, MemorySupplies};
pub use origin::Origin;
pub use samegame::SameGameSetup;
pub use setup::Setup;

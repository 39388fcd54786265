//! The player's controller. It knows no terminal. It serves the `samegame` program, and promises nothing.
//!
//! A [`session::Session`] is the game that is being played, with its record and its coach. [`mod@line`]
//! plugs it into the two dialogues, and [`full_screen`] into pages. All that is outside comes in
//! through [`ports`].

pub mod answers;
pub mod full_screen;
pub mod line;
pub mod ports;
pub mod session;

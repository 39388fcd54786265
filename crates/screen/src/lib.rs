//! Draws a scene on a terminal. It serves the `samegame` binary, and promises nothing.
//!
//! [`draw`] paints a [`scene::Scene`] and returns the [`Layout`] that it used, so a click is always
//! tested against what the player saw. [`changes()`] turns two frames into escape codes.

mod changes;
mod layout;
mod pages;
mod widgets;

pub use changes::changes;
pub use layout::Layout;
pub use pages::draw;

//! Everything that a player sees. It never changes a game, reads input or asks which variant it has.
//!
//! [`SameGameTextView`] renders any `SameGameState` as text, and [`MemoryTextView`] renders the
//! `Table` of a memory game, which holds no face-down card. A [`Look`] says what the output can show.
//! The full screen is the default feature `screen`, and is the only part that needs ratatui.
//!
//! ```
//! use model::GravitySameGame;
//! use view::SameGameTextView;
//!
//! let game = GravitySameGame::new("R G\nX X".parse()?, 5)?;
//! let state = SameGameTextView::default().state(&game);
//! assert_eq!(state, "X X\nR G\nRemaining swaps: 5\nScore: 0\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]
// Only the full screen needs some of the words and colours.
#![cfg_attr(not(feature = "screen"), allow(dead_code))]

mod card_back;
mod drawing;
pub mod fitting;
mod graph;
mod labels;
mod look;
// Hidden modules serve the other crates of this workspace, and may change in any release.
#[doc(hidden)]
pub mod messages;
mod palette;
mod player;
#[doc(hidden)]
pub mod preference;
#[cfg(feature = "screen")]
#[doc(hidden)]
pub mod screen;
mod shapes;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod text_setting;
mod theme;

pub use look::{Charset, ColorDepth, Look};
pub use text::memory::MemoryTextView;
pub use text::samegame::SameGameTextView;
#[doc(hidden)]
pub use theme::Theme;

//! Everything that a player sees. It never changes a game, reads input or asks which variant it has.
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

// Hidden modules serve the other crates of this workspace, and may change in any release.
#[doc(hidden)]
pub mod dialogue;
mod look;
mod palette;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod screen;
mod text;
mod words;

pub use look::{ColorDepth, Look};
pub use text::{MemoryTextView, SameGameTextView};

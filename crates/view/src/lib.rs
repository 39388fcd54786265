//! The two games as text. It never changes a game, reads input or asks which variant it has.
//!
//! [`SameGameTextView`] renders any `SameGameState` as text, and [`MemoryTextView`] renders the
//! `Table` of a memory game, which holds no face-down card. A [`Look`] says what the output can show.
//! [`messages`] has the sentences of the dialogues, and the other modules what another view can share.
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

pub mod card;
mod card_text;
pub mod fitting;
pub mod frame;
mod large_cards;
mod look;
mod memory;
pub mod messages;
pub mod palette;
mod samegame;
pub mod shapes;
mod terminal_board;

pub use large_cards::cards;
pub use look::{Charset, ColorDepth, Look, Window};
pub use memory::MemoryTextView;
pub use samegame::SameGameTextView;

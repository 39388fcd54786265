//! Boards and decks as text, in the forms in which people type, paste and export them.
//!
//! Nothing is guessed silently: a doubtful file gives a note or a [`ParseError`].

mod cards;
#[doc(hidden)]
pub mod deck;
mod doubts;
mod error;
mod grid;
mod moves;
mod notes;
mod pieces;
mod reading;
mod tatham;
pub(crate) mod text;

pub use cards::card_value;
pub use cards::{read_layout, read_layouts};
#[doc(inline)]
pub use deck::{MAX_DECK_BYTES, MAX_FACE_CHARS, read_deck};
pub use error::{ParseError, ParseErrorKind};
pub use moves::PartialMove;
pub use pieces::piece_letter;
pub use pieces::{read_board, read_boards};
pub use reading::{MAX_BOARD_BYTES, Reading};
pub use tatham::is_game_id;
pub use text::{decode, escape, excerpt, lines, natural, one_line};

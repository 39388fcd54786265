//! Boards and moves as text, in the forms in which people type, paste and export them.
//!
//! Nothing is guessed silently: a doubtful file gives a note or a [`ParseError`].

mod cards;
mod error;
mod grid;
mod moves;
mod pieces;
mod reading;
mod tatham;
pub(crate) mod text;

pub use cards::{card_value, read_layout, read_layouts};
pub use error::{ParseError, ParseErrorKind};
pub use moves::PartialMove;
pub use pieces::{piece_letter, read_board, read_boards};
pub use reading::{MAX_BOARD_BYTES, Reading};
pub use tatham::is_game_id;
pub use text::{
    decode, decode_strictly, escape, excerpt, is_blank, is_fence, lines, natural, one_line,
};

//! Boards and moves as text, in the forms in which people type, paste and export them.
//!
//! A board is rows of cells, in UTF-8 or UTF-16, or one of Tatham's game IDs. The reader tolerates
//! these things, and no others:
//!
//! 1. **Separators:** white space, commas, semicolons or none at all. A cell may be in quotes.
//! 2. **Comments** after `#` or `//`, empty lines, and a bare `>` prompt.
//! 3. **Wrappers:** the brackets and the code of JSON or of a program, a Markdown fence, and a
//!    spreadsheet's `sep=` line.
//! 4. **Headers:** a size on the first line, row and column numbers, and a frame of `|` and `===`.
//! 5. **Titles** above the rows, unless they could be a row with a typo.
//! 6. **Captions** above or below the rows: a sentence, or a label such as `Level: 3`.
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

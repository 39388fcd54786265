//! Boards as text, in the forms in which people type, paste and export them.
//!
//! Nothing is guessed silently: a doubtful file gives a note or a [`ParseError`].

mod cards;
mod headers;
mod pieces;
mod sheet;
mod tatham;
pub(crate) mod text;

pub(crate) use cards::card_value;
pub use cards::read_layout;
pub(crate) use pieces::piece_letter;
pub use pieces::read_board;
pub use tatham::is_game_id;
pub(crate) use text::natural;
pub use text::{escape, excerpt};

use std::fmt;

/// The size of the largest board file, in bytes.
pub const MAX_BOARD_BYTES: usize = 16 << 20;

/// What was read, with a note on each thing that was skipped or could be read in two ways.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// The board.
    pub board: T,
    /// Sentences for the player, safe to print.
    pub notes: Vec<String>,
}

/// What is wrong with a text, and where. It is safe to print.
///
/// ```
/// let error = "R G\nR Q".parse::<model::Board>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.to_string().starts_with("line 2, cell 2: unknown piece 'Q'"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    line: Option<usize>,
    cell: Option<usize>,
    cause: String,
}

impl ParseError {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { line: None, cell: None, cause: cause.to_string() }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// `index` counts from 0.
    pub(crate) fn in_cell(self, index: usize) -> Self {
        Self { cell: Some(index + 1), ..self }
    }

    /// The line of the fault, counted from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.cell) {
            (Some(line), Some(cell)) => write!(f, "line {line}, cell {cell}: {}", self.cause),
            (Some(line), None) => write!(f, "line {line}: {}", self.cause),
            (None, _) => f.write_str(&self.cause),
        }
    }
}

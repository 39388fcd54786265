//! How one kind of board is written.

use crate::notation::{ParseError, ParseErrorKind as Kind};
use crate::{Piece, Size};

pub(crate) struct Dialect {
    pub(super) max_side: usize,
    /// Whether a letter stands for a cell.
    pub(crate) is_cell_letter: fn(char) -> bool,
    /// Whether cells may be written without separators.
    pub(super) packs: bool,
}

impl Dialect {
    pub(crate) const PIECES: Self = Self {
        max_side: Size::MAX_SIDE,
        is_cell_letter: |letter| {
            Piece::from_letter(letter).is_some()
                || letter.eq_ignore_ascii_case(&Piece::EMPTY_LETTER)
        },
        packs: true,
    };

    pub(crate) const CARDS: Self = Self {
        max_side: crate::memory::MemoryBoard::MAX_SIDE,
        is_cell_letter: |_| false,
        packs: false,
    };

    /// Past this many lines or fields no board can fit, so the rest is not looked at.
    pub(crate) const CUTOFF: usize = Size::MAX_SIDE + 100;

    pub(super) fn too_large(&self, line: usize) -> ParseError {
        ParseError::new(
            Kind::TooLarge,
            format!("the board is past the limit of {0}x{0}", self.max_side),
        )
        .on_line(line)
    }

    /// Whether the text has a word of two letters or more that is not all pieces.
    pub(crate) fn is_prose(&self, text: &str) -> bool {
        let mut words = text.split(|character: char| !character.is_alphabetic());
        words.any(|word| word.chars().nth(1).is_some() && !word.chars().all(self.is_cell_letter))
    }
}

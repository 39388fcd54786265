//! What differs between a board of pieces and a layout of cards.

use super::brackets::trim_separators;
use crate::memory::MemoryBoard;
use crate::notation::{ParseError, ParseErrorKind as Kind};
use crate::{Piece, Size};

pub(crate) struct Dialect {
    /// The most rows, and the most columns.
    pub(super) max_side: usize,
    /// Whether a letter stands for a cell.
    is_cell_letter: fn(char) -> bool,
    /// Whether cells may be written without separators, as in `RGB`.
    pub(super) allows_packed_rows: bool,
    /// Whether a board may be written as a game ID from Simon Tatham's Same Game.
    pub(super) allows_game_ids: bool,
}

impl Dialect {
    pub(crate) const PIECES: Self = Self {
        max_side: Size::MAX_SIDE,
        is_cell_letter: is_piece_or_empty,
        allows_packed_rows: true,
        allows_game_ids: true,
    };

    pub(crate) const CARDS: Self = Self {
        max_side: MemoryBoard::MAX_SIDE,
        is_cell_letter: |_| false,
        allows_packed_rows: false,
        allows_game_ids: false,
    };

    /// Past this many lines or fields no board can fit, so the rest is not looked at. It leaves room
    /// for titles and headers around the largest board.
    pub(crate) const CUTOFF: usize = Size::MAX_SIDE + 100;

    pub(super) fn too_large(&self, line: usize) -> ParseError {
        let cause = format!("the board is past the limit of {0}x{0}", self.max_side);
        ParseError::new(Kind::TooLarge, cause).on_line(line)
    }

    /// Whether the text has a word of two letters or more that is not all pieces.
    pub(crate) fn is_prose(&self, text: &str) -> bool {
        let mut words = text.split(|character: char| !character.is_alphabetic());
        words.any(|word| {
            let has_two_letters = word.chars().nth(1).is_some();
            has_two_letters && !word.chars().all(self.is_cell_letter)
        })
    }

    /// Whether the text is a caption, which no typo can make of a row: a sentence such as
    /// `Well done!`, or a label with or without a number, such as `Level: 3`.
    pub(super) fn is_caption(&self, text: &str) -> bool {
        let text = trim_separators(text);
        let is_only_words = |text: &str| text.split(' ').all(|word| self.is_prose(word));
        if let Some((label, value)) = text.split_once(':') {
            let is_number = value.trim().parse::<i64>().is_ok();
            return is_only_words(label) && (value.is_empty() || is_number);
        }
        text.ends_with(['.', '!']) && text.contains(' ') && is_only_words(text)
    }
}

fn is_piece_or_empty(letter: char) -> bool {
    Piece::from_letter(letter).is_some() || letter.eq_ignore_ascii_case(&Piece::EMPTY_LETTER)
}

//! The pattern on a card that lies face down.

use model::Position;
use model::memory::{Side, Table};

use crate::palette::Paint;
use crate::{Charset, Look};

/// A pattern of two characters that take turns, as the squares of a chessboard do.
pub(crate) struct CardBack {
    pattern: [char; 2],
    pub(crate) paint: Paint,
}

impl CardBack {
    /// A lattice, or waves on a card that is known to hold the back of its pair.
    pub(crate) fn of(table: &Table, at: Position, look: Look) -> Self {
        let is_unicode = look.charset == Charset::Unicode;
        if table.side(at) == Some(Side::Back) {
            let pattern = if is_unicode { ['≈', '≈'] } else { ['~', '~'] };
            Self { pattern, paint: Paint::WAVES }
        } else {
            let pattern = if is_unicode { ['╱', '╲'] } else { ['/', '\\'] };
            Self { pattern, paint: Paint::LATTICE }
        }
    }

    /// One row of the pattern.
    pub(crate) fn line(&self, row: usize, width: usize) -> String {
        (0..width).map(|col| self.pattern[(row + col) % 2]).collect()
    }
}

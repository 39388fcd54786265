use std::ops::RangeInclusive;

use crate::{Board, Piece, SetupError};

/// How many colours a deal uses.
///
/// ```
/// assert_eq!(model::Colors::new(2)?.pieces(), [model::Piece::Red, model::Piece::Green]);
/// # Ok::<(), model::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Colors(pub(crate) usize);

impl Colors {
    /// The numbers of colours that a deal can have.
    pub const COUNTS: RangeInclusive<usize> = Self::MIN..=Piece::ALL.len();
    const MIN: usize = 2;

    /// The first `count` colours.
    ///
    /// # Errors
    ///
    /// [`SetupError::Colors`] unless `count` is 2 to 6.
    pub fn new(count: usize) -> Result<Self, SetupError> {
        if Self::COUNTS.contains(&count) { Ok(Self(count)) } else { Err(SetupError::Colors) }
    }

    /// The fewest colours that could have dealt `board`.
    pub fn of(board: &Board) -> Self {
        match Piece::ALL.iter().rfind(|&&piece| board.count(piece) > 0) {
            Some(last) => Self(Self::MIN.max(last.index() + 1)),
            None => Self(Self::MIN),
        }
    }

    /// The number of colours.
    pub fn count(self) -> usize {
        self.0
    }

    /// The colours, in order.
    pub fn pieces(self) -> &'static [Piece] {
        &Piece::ALL[..self.0]
    }
}

//! Starting boards. Nothing here may change what a seed deals.

pub(crate) mod clearable;
mod strip;

use std::ops::RangeInclusive;

use crate::random::SeededRng;
use crate::{Board, Piece, SetupError, Size};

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

impl Board {
    /// Each cell is an independent, uniform draw. A seed deals the same board on every platform
    /// and in every release.
    ///
    /// ```
    /// use model::{Board, Colors, Size};
    ///
    /// let size = Size::new(5, 5)?;
    /// let colors = Colors::new(4)?;
    /// assert_eq!(Board::seeded(size, colors, 7), Board::seeded(size, colors, 7));
    /// assert_ne!(Board::seeded(size, colors, 7), Board::seeded(size, colors, 8));
    /// # Ok::<(), model::SetupError>(())
    /// ```
    pub fn seeded(size: Size, colors: Colors, seed: u64) -> Self {
        let mut rng = SeededRng::new(seed);
        Self::from_fn(size, |_| Some(Piece::ALL[rng.below(colors.count())]))
    }

    /// The colours in order, repeating row by row.
    ///
    /// ```
    /// use model::{Board, Colors, Size};
    ///
    /// let board = Board::ordered(Size::new(3, 3)?, Colors::new(4)?);
    /// assert_eq!(board.to_string(), "R G B\nY R G\nB Y R\n");
    /// # Ok::<(), model::SetupError>(())
    /// ```
    pub fn ordered(size: Size, colors: Colors) -> Self {
        let mut pieces = colors.pieces().iter().copied().cycle();
        Self::from_fn(size, |_| pieces.next())
    }
}

//! Random and ordered boards. Nothing here may change what a seed deals.

use crate::random::SeededRng;
use crate::{Board, Colors, Piece, Size};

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

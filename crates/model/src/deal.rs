//! Starting boards. A seed's deal is a promise, so nothing here may change what it draws.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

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
    /// # Errors
    ///
    /// [`SetupError::Colors`] unless `count` is 2 to 6.
    pub fn new(count: usize) -> Result<Self, SetupError> {
        if (2..=Piece::ALL.len()).contains(&count) {
            Ok(Self(count))
        } else {
            Err(SetupError::Colors)
        }
    }

    /// The fewest colours that could have dealt `board`.
    pub fn of(board: &Board) -> Self {
        let last = Piece::ALL.iter().rposition(|&piece| board.count(piece) > 0);
        Self(last.map_or(0, |last| last + 1).max(2))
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
    /// let deal = |seed| Ok::<_, model::SetupError>(Board::seeded(Size::new(5, 5)?, Colors::new(4)?, seed));
    /// assert_eq!(deal(7)?, deal(7)?);
    /// assert_ne!(deal(7)?, deal(8)?);
    /// # Ok::<(), model::SetupError>(())
    /// ```
    pub fn seeded(size: Size, colors: Colors, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self::from_fn(size, |_| Some(Piece::ALL[dice.below(colors.count())]))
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

/// The seed of the game that follows the one dealt from `seed`, so that one seed fixes a whole run.
///
/// ```
/// assert_eq!(model::next_seed(1), model::next_seed(1));
/// ```
pub fn next_seed(seed: u64) -> u64 {
    Dice::new(!seed).below(1_000_000_000) as u64
}

/// Uniform draws from ChaCha8's raw words. rand's own seeding and sampling differ between versions.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Words past the last whole multiple of the bound would favour the low numbers.
        let fair = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < fair {
                return (word % bound) as usize;
            }
        }
    }
}

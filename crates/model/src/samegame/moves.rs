use std::fmt;
use std::str::FromStr;

use crate::notation::{ParseError, excerpt, natural};
use crate::{Position, Size};

/// A move in SameGame. Its text is what a player types, and what records and the solver write.
///
/// ```
/// use model::{Move, Position};
///
/// assert_eq!("m 3 4".parse(), Ok(Move::Match(Position::new(2, 3))));
/// assert_eq!(Move::Swap(Position::new(0, 0), Position::new(0, 4)).to_string(), "s 1 1 1 5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Removes the block that holds this cell.
    Match(Position),
    /// Exchanges two cells of one row or one column.
    Swap(Position, Position),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, cells) = match *self {
            Self::Match(at) => ("m", [Some(at), None]),
            Self::Swap(a, b) => ("s", [Some(a), Some(b)]),
        };
        f.write_str(letter)?;
        cells
            .into_iter()
            .flatten()
            .map(Position::as_typed)
            .try_for_each(|(row, col)| write!(f, " {row} {col}"))
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = text.split_whitespace();
        let name = words.next().unwrap_or_default().to_ascii_lowercase();
        let numbers: Option<Vec<usize>> = words.take(5).map(natural).collect();
        match (name.as_str(), numbers.as_deref()) {
            ("m" | "match", Some(&[row, col])) => Ok(Self::Match(Position::typed(row, col))),
            ("s" | "swap", Some(&[row, col, to_row, to_col])) => {
                Ok(Self::Swap(Position::typed(row, col), Position::typed(to_row, to_col)))
            }
            _ => Err(ParseError::new(format!(
                "'{}' is not a move (m ROW COL, or s ROW COL ROW COL)",
                excerpt(text)
            ))),
        }
    }
}

/// Why a move was not played. Its text is a sentence for the player.
///
/// ```
/// use model::{FourPieceSameGame, Refusal, SameGameState};
///
/// let game = FourPieceSameGame::new("R R R X".parse()?, 0)?;
/// assert_eq!(game.check("m 1 4".parse()?), Err(Refusal::EmptyCell));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("The game is over.")]
    GameOver,
    /// A position is not on a board of this size.
    #[error("That is off the board: rows are 1 to {}, columns 1 to {}.", .0.rows(), .0.cols())]
    OffBoard(Size),
    /// A match named an empty cell.
    #[error("That cell is empty.")]
    EmptyCell,
    /// A match named a block that cannot be removed.
    #[error("A block needs {smallest} pieces, and that one has {pieces}.")]
    TooSmall {
        /// The size of the block.
        pieces: usize,
        /// The size of the smallest removable block.
        smallest: usize,
    },
    /// A swap named one cell twice.
    #[error("A swap needs two different cells.")]
    SameCell,
    /// A swap named cells in no common line.
    #[error("The two cells must share a row or a column.")]
    NotInLine,
    /// A swap named two empty cells.
    #[error("Both cells are empty.")]
    BothEmpty,
    /// The swaps are used up.
    #[error("No swaps are left.")]
    NoSwapsLeft,
    /// The variant has no swaps at all.
    #[error("This game has no swaps.")]
    NoSwaps,
    /// No move has been played.
    #[error("There is nothing to undo.")]
    NothingToUndo,
    /// No move has been taken back.
    #[error("There is nothing to redo.")]
    NothingToRedo,
}

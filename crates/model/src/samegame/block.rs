use crate::{Move, Piece, Position};

/// A block that can be removed now.
///
/// ```
/// use model::{FourPieceSameGame, Piece, SameGameState};
///
/// let game = FourPieceSameGame::new("R G G G".parse()?, 0)?;
/// let [block] = &game.blocks()[..] else { panic!("one block") };
/// assert_eq!(block.piece(), Piece::Green);
/// assert_eq!(block.cells().len(), 3);
/// assert_eq!(block.to_move().to_string(), "m 1 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub(super) piece: Piece,
    pub(super) cells: Vec<Position>,
}

impl Block {
    /// Its colour.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Its cells. The first is the leftmost of its top row.
    pub fn cells(&self) -> &[Position] {
        &self.cells
    }

    /// The move that removes it.
    pub fn to_move(&self) -> Move {
        Move::Match(self.cells[0])
    }
}

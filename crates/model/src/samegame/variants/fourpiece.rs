use crate::{Game, Rules};

/// SameGame in which pieces stay where they are.
pub type FourPieceSameGame = Game<FourPiece>;

/// The rules of [`FourPieceSameGame`].
#[derive(Debug)]
#[non_exhaustive]
pub struct FourPiece;

impl Rules for FourPiece {
    const NAME: &str = "fourpiece";
    const SUMMARY: &str = "Pieces float where they are, and swaps build the blocks. \
        A block of N pieces, 3 or more, scores N-2.";
}

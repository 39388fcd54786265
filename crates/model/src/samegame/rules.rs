//! What one variant of SameGame may do differently from another.

use crate::{Board, Turn};

/// The rules of a variant. [`Game`](crate::Game) does the rest.
///
/// ```
/// use model::{Game, Rules, SameGameModel, Turn};
///
/// struct Cascade;
///
/// impl Rules for Cascade {
///     const NAME: &str = "cascade";
///     const SUMMARY: &str = "Pieces fall, and the blocks that they land in go too.";
///
///     fn settle(turn: &mut Turn) {
///         turn.fall();
///         while turn.remove_blocks() {
///             turn.fall();
///         }
///     }
/// }
///
/// let mut game = Game::<Cascade>::new("G X X\nR X X\nR X X\nR G G".parse()?, 0)?;
/// assert_eq!(game.play("m 2 1".parse()?)?.points(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Rules: 'static {
    /// The name that players type.
    const NAME: &str;

    /// The rules in a few sentences. The first should tell this variant from the others.
    const SUMMARY: &str;

    /// The fewest pieces in a removable block.
    const SMALLEST_BLOCK: usize = 3;

    /// Whether players may swap.
    const HAS_SWAPS: bool = true;

    /// Whether a board from [`Board::clearable`] is sure to be clearable. It is if pairs can be
    /// removed, pieces fall, empty columns close to the left, and nothing else happens.
    const CAN_DEAL_CLEARABLE: bool = false;

    /// The points for removing a block.
    fn points(pieces: usize) -> i64 {
        pieces as i64 - 2
    }

    /// What happens to the board before the first move. It never scores.
    fn start(_turn: &mut Turn) {}

    /// What happens after every match or swap.
    fn settle(_turn: &mut Turn) {}

    /// The bonus or the penalty for the move that ends the game on `board`.
    fn end_score(_board: &Board) -> i64 {
        0
    }
}

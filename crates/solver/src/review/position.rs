//! Small questions about a position.

use model::{GameType, Move, Piece, SameGameModel, SameGameState};

use crate::search::can_search;

/// With more pieces, two searches differ by more than almost any move costs.
const MAX_JUDGED_PIECES: usize = 1024;

/// Whether two games stand alike, so that the same moves lead to the same score in both.
pub(crate) fn is_same_position(a: &dyn SameGameState, b: &dyn SameGameState) -> bool {
    a.score() == b.score() && a.swaps_left() == b.swaps_left() && a.board() == b.board()
}

/// A copy of `game` after one more move; `None` if that is refused.
pub(super) fn after(game: &dyn SameGameModel, action: Move) -> Option<Box<dyn SameGameModel>> {
    let mut game = game.copy();
    game.play(action).ok()?;
    Some(game)
}

pub(super) fn pieces(game: &dyn SameGameState) -> usize {
    let board = game.board();
    Piece::ALL.iter().map(|&piece| board.count(piece)).sum()
}

/// The pieces of the colour that has the most.
pub(super) fn commonest_count(game: &dyn SameGameState) -> usize {
    let board = game.board();
    Piece::ALL.iter().map(|&piece| board.count(piece)).max().unwrap_or(0)
}

/// Whether searches of `game` are good enough to blame a move on.
pub(crate) fn can_be_judged(game_type: GameType, game: &dyn SameGameState) -> bool {
    pieces(game) <= MAX_JUDGED_PIECES && can_search(game_type, game)
}

use super::Mistake;
use crate::{Block, Move, Piece, SameGameState};

/// A clue to the better move of a [`Mistake`] that leaves the player a choice.
///
/// ```
/// use model::{ClassicSameGame, Mistake, Nudge, Piece};
///
/// let game = ClassicSameGame::new("R R G G R R G G".parse()?, 0)?;
/// let mistake = Mistake::new(0, "m 1 1".parse()?, "m 1 3".parse()?, 4);
/// assert_eq!(Nudge::of(&game, &mistake), Nudge::Remove(Piece::Green));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nudge {
    /// The move is a swap that moves a piece of this colour.
    Swap(Piece),
    /// The move removes one of several blocks of this colour.
    Remove(Piece),
    /// The move removes a block, and none of this colour.
    Keep(Piece),
    /// The move removes a block. They are so few that a colour would give it away.
    AnyBlock,
}

impl Nudge {
    /// `game` stands just before the mistake.
    pub fn of(game: &dyn SameGameState, mistake: &Mistake) -> Self {
        Self::new(game, mistake.better, Some(mistake.played))
    }

    /// A clue to any move in `game`, such as that of a hint.
    pub fn toward(game: &dyn SameGameState, action: Move) -> Self {
        Self::new(game, action, None)
    }

    fn new(game: &dyn SameGameState, action: Move, played: Option<Move>) -> Self {
        let piece = match action {
            Move::Swap(from, to) => game.piece_at(from).or(game.piece_at(to)),
            Move::Match(at) => game.piece_at(at),
        };
        match (action, piece) {
            (Move::Swap(..), Some(piece)) => Self::Swap(piece),
            (Move::Match(_), Some(piece)) => Self::toward_block(game, piece, played),
            (_, None) => Self::AnyBlock,
        }
    }

    fn toward_block(game: &dyn SameGameState, piece: Piece, played: Option<Move>) -> Self {
        // The player knows that the block that was played is not the answer.
        let was_played =
            |block: &Block| matches!(played, Some(Move::Match(at)) if block.cells().contains(&at));
        let mut choices = game.blocks();
        choices.retain(|block| !was_played(block));
        let blocks_of = |piece| choices.iter().filter(|block| block.piece() == piece).count();
        if blocks_of(piece) > 1 {
            return Self::Remove(piece);
        }
        let others = choices.iter().map(Block::piece).filter(|&other| other != piece);
        let leaving_a_choice = others.filter(|&other| choices.len() - blocks_of(other) > 1);
        match leaving_a_choice.max_by_key(|&other| blocks_of(other)) {
            Some(other) => Self::Keep(other),
            None => Self::AnyBlock,
        }
    }
}

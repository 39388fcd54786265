//! The variants that have a fast search of their own. No other part of the search knows a variant
//! by name, and one that is not listed here is searched on the model itself.

use model::{Board, GameType, Piece};

use crate::classic::CLEAR_BONUS;
use crate::swaps::moves::AfterMove;

/// Rules that are written a second time, for a bitboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BitboardRules {
    Classic,
    /// A block of N pieces scores N - 2, and the end of the game scores nothing.
    Swaps(AfterMove),
}

impl BitboardRules {
    pub(crate) fn of(game_type: GameType) -> Option<Self> {
        match game_type {
            GameType::Classic => Some(Self::Classic),
            GameType::FourPiece => Some(Self::Swaps(AfterMove::Float)),
            GameType::Gravity => Some(Self::Swaps(AfterMove::Fall)),
            GameType::AutoMatch => Some(Self::Swaps(AfterMove::Vanish)),
            _ => None,
        }
    }

    /// The score if each colour went as one block, which nothing can beat.
    pub(crate) fn ceiling(self, board: &Board) -> i64 {
        let above_two = Piece::ALL.iter().map(|&piece| board.count(piece).saturating_sub(2) as i64);
        match self {
            Self::Classic => {
                let points: i64 = above_two.map(|pieces| pieces * pieces).sum();
                points + i64::from(CLEAR_BONUS)
            }
            Self::Swaps(_) => above_two.sum(),
        }
    }
}

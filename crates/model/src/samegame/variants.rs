//! The four variants. Each says only what it does differently from the default [`Rules`].

use crate::{Board, Game, Piece, Rules, Turn};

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

/// SameGame in which pieces fall.
pub type GravitySameGame = Game<Gravity>;

/// The rules of [`GravitySameGame`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Gravity;

impl Rules for Gravity {
    const NAME: &str = "gravity";
    const SUMMARY: &str = "Pieces fall after every match or swap. \
        A block of N pieces, 3 or more, scores N-2.";

    fn start(turn: &mut Turn) {
        turn.fall();
    }

    fn settle(turn: &mut Turn) {
        turn.fall();
    }
}

/// SameGame in which every move also removes all the blocks that are ready.
pub type AutoMatchSameGame = Game<AutoMatch>;

/// The rules of [`AutoMatchSameGame`].
#[derive(Debug)]
#[non_exhaustive]
pub struct AutoMatch;

impl Rules for AutoMatch {
    const NAME: &str = "automatch";
    const SUMMARY: &str = "After every move, all ready blocks go by themselves. \
        A block of N pieces, 3 or more, scores N-2. Nothing falls.";

    fn settle(turn: &mut Turn) {
        // Nothing moves, so one pass leaves no block.
        turn.remove_blocks();
    }
}

/// The original SameGame.
pub type ClassicSameGame = Game<Classic>;

/// The rules of [`ClassicSameGame`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Classic;

const CLEAR_BONUS: i64 = 1000;

impl Rules for Classic {
    const NAME: &str = "classic";
    const SUMMARY: &str = "No swaps: save a color for one huge block. \
        A block of N pieces, 2 or more, scores (N-2)^2. Pieces fall and empty columns close. \
        An empty board earns 1000; otherwise each color with N pieces left costs (N-2)^2.";
    const SMALLEST_BLOCK: usize = 2;
    const HAS_SWAPS: bool = false;
    const CAN_DEAL_CLEARABLE: bool = true;

    fn points(pieces: usize) -> i64 {
        (pieces as i64 - 2).pow(2)
    }

    fn start(turn: &mut Turn) {
        Self::settle(turn);
    }

    fn settle(turn: &mut Turn) {
        turn.fall();
        turn.close_columns();
    }

    fn end_score(board: &Board) -> i64 {
        let counts = Piece::ALL.iter().map(|&piece| board.count(piece));
        if counts.clone().all(|count| count == 0) {
            return CLEAR_BONUS;
        }
        let penalty: i64 = counts.filter(|&count| count > 0).map(Self::points).sum();
        -penalty
    }
}

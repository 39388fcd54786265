use crate::{Board, Game, Piece, Rules, Turn};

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

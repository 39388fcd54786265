//! What a search is asked to do, and all that it knows of the rules.

use model::{
    Board, GameType, MAX_SWAPS, Move, Piece, SameGameCreator, SameGameModel, SameGameState,
};

use crate::Goal;
use crate::classic::CLEAR_BONUS;
use crate::swaps::moves::AfterMove;

pub(crate) struct Task {
    /// The search's own copy of the game, whose score starts from zero.
    pub start: Playout,
    /// The points that were made before that.
    pub earlier_points: i64,
    pub goal: Goal,
    /// `None` for rules that only the model knows.
    pub bitboard_rules: Option<BitboardRules>,
    pub rewards_large_blocks: bool,
    /// Whether a budget of work may go to narrow passes, which score more but vary more.
    pub allows_narrow_passes: bool,
}

impl Task {
    pub(crate) fn new(game_type: GameType, game: &dyn SameGameState, goal: Goal) -> Self {
        let swaps = game.swaps_left().unwrap_or(0).min(MAX_SWAPS);
        let copy = SameGameCreator::create_game(game_type, game.board(), swaps)
            .expect("the swaps are within the limit");
        Self {
            start: Playout::new(copy),
            earlier_points: game.score(),
            goal: if game_type.rewards_clearing() { goal } else { Goal::Score },
            bitboard_rules: BitboardRules::of(game_type),
            rewards_large_blocks: game_type.rewards_large_blocks(),
            allows_narrow_passes: false,
        }
    }

    /// A score that no line can beat, if one is known.
    pub(crate) fn ceiling(&self) -> Option<i64> {
        Some(self.bitboard_rules?.ceiling(&self.start.game.board()))
    }

    /// A key by which the better line is the greater.
    pub(crate) fn merit(&self, line: &Playout) -> (bool, i64) {
        self.goal.merit(line.game.score(), line.is_cleared())
    }

    /// Whether it is known that playing a line on to the end never costs points.
    pub(crate) fn finishing_is_free(&self) -> bool {
        matches!(self.bitboard_rules, Some(BitboardRules::Swaps(_)))
    }
}

/// Rules that are written a second time, for a bitboard. No other part of the search knows a
/// variant by name, and one that is not listed here is searched on the model itself.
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

/// A copy of the game and the moves played on it. Every score that the solver reports comes from
/// here.
#[derive(Clone)]
pub(crate) struct Playout {
    pub game: Box<dyn SameGameModel>,
    pub moves: Vec<Move>,
}

impl Playout {
    pub(crate) fn new(game: Box<dyn SameGameModel>) -> Self {
        Self { game, moves: Vec::new() }
    }

    /// Tells whether the move was legal.
    pub(crate) fn play(&mut self, action: Move) -> bool {
        let is_legal = self.game.play(action).is_ok();
        if is_legal {
            self.moves.push(action);
        }
        is_legal
    }

    /// This line, and then `moves` until the game refuses one.
    pub(crate) fn followed_by(&self, moves: &[Move]) -> Self {
        let mut line = self.clone();
        for &action in moves {
            if !line.play(action) {
                break;
            }
        }
        line
    }

    pub(crate) fn pieces_left(&self) -> usize {
        self.game.size().positions().filter(|&at| self.game.piece_at(at).is_some()).count()
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.game.size().positions().all(|at| self.game.piece_at(at).is_none())
    }

    pub(crate) fn has_swaps(&self) -> bool {
        self.game.swaps_left().is_some_and(|swaps| swaps > 0) && !self.game.is_game_over()
    }
}

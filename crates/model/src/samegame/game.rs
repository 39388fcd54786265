//! The one implementation of a game, for any rules.

use std::any::TypeId;
use std::fmt;
use std::marker::PhantomData;

use super::turn::{Known, Removed, Scoring};
use crate::{
    Board, MAX_SWAPS, Move, Outcome, Piece, Position, Preview, Refusal, Rules, SameGameModel,
    SameGameState, SetupError, Size, Turn,
};

/// A game of SameGame under the rules `R`: the one implementation behind every variant.
///
/// ```
/// use model::{Game, Gravity, SameGameState};
///
/// let game = Game::<Gravity>::new("R G\nX X".parse()?, 10)?;
/// assert_eq!(game.board().to_string(), "X X\nR G\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game<R> {
    board: Board,
    score: i64,
    swaps_left: u32,
    is_over: bool,
    known: Known,
    rules: PhantomData<fn() -> R>,
}

impl<R: Rules> Game<R> {
    const SCORING: Scoring = Scoring { smallest_block: R::SMALLEST_BLOCK, points: R::points };

    /// Starts a game. A variant without swaps ignores `swaps`.
    ///
    /// # Errors
    ///
    /// [`SetupError::Swaps`] for more than [`MAX_SWAPS`].
    pub fn new(mut board: Board, swaps: u32) -> Result<Self, SetupError> {
        let swaps = if R::HAS_SWAPS { swaps } else { 0 };
        if swaps > MAX_SWAPS {
            return Err(SetupError::Swaps);
        }
        let mut turn = Turn::new(&mut board, Self::SCORING, Known::default());
        R::start(&mut turn);
        let known = turn.known();
        Ok(Self {
            is_over: Self::is_end(&board, swaps),
            board,
            score: 0,
            swaps_left: swaps,
            known,
            rules: PhantomData,
        })
    }

    /// A game ends when no colour has enough pieces for a block, or when no move is left.
    fn is_end(board: &Board, swaps_left: u32) -> bool {
        let could_form = Piece::ALL.iter().any(|&piece| board.count(piece) >= R::SMALLEST_BLOCK);
        !could_form || (swaps_left == 0 && !board.has_block(R::SMALLEST_BLOCK))
    }

    /// The removable blocks that hold a cell which differs from the same one in `before`.
    fn into_blocks_formed_since(mut self, before: &Board) -> Removed {
        let cells = self.size().positions();
        let changed: Vec<_> = cells.filter(|&at| self.board.get(at) != before.get(at)).collect();
        Turn::new(&mut self.board, Self::SCORING, Known::default()).remove_blocks_at(changed)
    }

    fn check_on_board(&self, at: Position) -> Result<(), Refusal> {
        if self.size().contains(at) { Ok(()) } else { Err(Refusal::OffBoard(self.size())) }
    }

    fn check_match(&self, at: Position) -> Result<(), Refusal> {
        self.check_on_board(at)?;
        let smallest = R::SMALLEST_BLOCK;
        match self.board.block_size(at, smallest, &mut Vec::new()) {
            0 => Err(Refusal::EmptyCell),
            pieces if pieces < smallest => Err(Refusal::TooSmall { pieces, smallest }),
            _ => Ok(()),
        }
    }

    fn check_swap(&self, a: Position, b: Position) -> Result<(), Refusal> {
        if !R::HAS_SWAPS {
            return Err(Refusal::NoSwaps);
        }
        if self.swaps_left == 0 {
            return Err(Refusal::NoSwapsLeft);
        }
        self.check_on_board(a)?;
        self.check_on_board(b)?;
        if a == b {
            Err(Refusal::SameCell)
        } else if a.row != b.row && a.col != b.col {
            Err(Refusal::NotInLine)
        } else if self.board.get(a).is_none() && self.board.get(b).is_none() {
            Err(Refusal::BothEmpty)
        } else {
            Ok(())
        }
    }
}

impl<R: Rules> SameGameState for Game<R> {
    fn name(&self) -> &str {
        R::NAME
    }

    fn summary(&self) -> &str {
        R::SUMMARY
    }

    fn size(&self) -> Size {
        self.board.size()
    }

    fn piece_at(&self, at: Position) -> Option<Piece> {
        self.board.get(at)
    }

    fn score(&self) -> i64 {
        self.score
    }

    fn swaps_left(&self) -> Option<u32> {
        R::HAS_SWAPS.then_some(self.swaps_left)
    }

    fn is_game_over(&self) -> bool {
        self.is_over
    }

    fn end_score(&self) -> i64 {
        R::end_score(&self.board)
    }

    fn block_points(&self, pieces: usize) -> i64 {
        R::points(pieces)
    }

    fn preview(&self, action: Move) -> Result<Preview, Refusal> {
        self.check(action)?;
        let mut after = self.clone();
        let outcome = after.play(action)?;
        let formed = match action {
            Move::Match(_) => Removed::default(),
            Move::Swap(..) => after.into_blocks_formed_since(&self.board),
        };
        Ok(Preview::new(outcome, formed.cells, formed.points))
    }

    fn check(&self, action: Move) -> Result<(), Refusal> {
        if self.is_over {
            return Err(Refusal::GameOver);
        }
        match action {
            Move::Match(at) => self.check_match(at),
            Move::Swap(a, b) => self.check_swap(a, b),
        }
    }

    fn board(&self) -> Board {
        self.board.clone()
    }

    fn rules_id(&self) -> Option<TypeId> {
        Some(TypeId::of::<R>())
    }
}

impl<R: Rules> SameGameModel for Game<R> {
    fn play(&mut self, action: Move) -> Result<Outcome, Refusal> {
        self.check(action)?;
        let mut turn = Turn::new(&mut self.board, Self::SCORING, self.known);
        match action {
            Move::Match(at) => turn.remove_match(at),
            Move::Swap(a, b) => {
                self.swaps_left -= 1;
                turn.swap(a, b);
            }
        }
        R::settle(&mut turn);
        self.known = turn.known();
        self.is_over = Self::is_end(turn.board(), self.swaps_left);
        let end_score = if self.is_over { R::end_score(turn.board()) } else { 0 };
        let outcome = turn.finish(end_score);
        self.score += outcome.points();
        Ok(outcome)
    }

    fn copy(&self) -> Box<dyn SameGameModel> {
        Box::new(self.clone())
    }
}

// Deriving these would ask them of `R` too.
impl<R> Clone for Game<R> {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), ..*self }
    }
}

impl<R: Rules> fmt::Debug for Game<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, score {}, {} swaps left\n{}",
            R::NAME,
            self.score,
            self.swaps_left,
            self.board
        )
    }
}

//! The two halves of a game: what can be seen, and what can be done.

use std::any::TypeId;
use std::fmt;

use crate::{Block, Board, Move, Outcome, Piece, Position, Preview, Refusal, Size};

/// The reading half of a game, which is all that a view gets.
///
/// ```
/// use model::{GravitySameGame, Piece, Position, SameGameState};
///
/// let game = GravitySameGame::new("R\nX".parse()?, 3)?;
/// assert_eq!(game.piece_at(Position::new(1, 0)), Some(Piece::Red));
/// assert_eq!(game.name(), "gravity");
/// assert_eq!(game.swaps_left(), Some(3));
/// assert!(game.is_game_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait SameGameState {
    /// The variant's name.
    fn name(&self) -> &str;

    /// The variant's rules, in a few sentences.
    fn summary(&self) -> &str;

    /// The rows and columns.
    fn size(&self) -> Size;

    /// The piece at `at`; `None` for an empty cell or one off the board.
    fn piece_at(&self, at: Position) -> Option<Piece>;

    /// The points so far.
    fn score(&self) -> i64;

    /// `None` in a variant without swaps.
    fn swaps_left(&self) -> Option<u32>;

    /// Whether every move is refused from now on.
    fn is_game_over(&self) -> bool;

    /// What `action` would do, without doing it.
    ///
    /// # Errors
    ///
    /// The [`Refusal`] that playing it would meet.
    fn preview(&self, action: Move) -> Result<Preview, Refusal>;

    /// Whether `action` is legal. It may be much faster than a preview.
    ///
    /// # Errors
    ///
    /// The [`Refusal`] that playing it would meet.
    fn check(&self, action: Move) -> Result<(), Refusal> {
        self.preview(action)?;
        Ok(())
    }

    /// The bonus or the penalty for ending on this board. The score has it once the game is over.
    fn end_score(&self) -> i64 {
        0
    }

    /// What a block of so many pieces scores.
    fn block_points(&self, pieces: usize) -> i64 {
        pieces as i64 - 2
    }

    /// A copy of the board.
    fn board(&self) -> Board {
        Board::from_fn(self.size(), |at| self.piece_at(at))
    }

    /// The blocks that can be removed, in reading order.
    fn blocks(&self) -> Vec<Block> {
        let mut unseen = self.board();
        let mut cells = Vec::new();
        let mut blocks = Vec::new();
        for at in self.size().positions() {
            let Some(piece) = unseen.get(at) else { continue };
            cells.clear();
            unseen.remove_block(at, &mut cells);
            if self.check(Move::Match(at)).is_ok() {
                blocks.push(Block { piece, cells: cells.clone() });
            }
        }
        blocks
    }

    /// One match for each removable block, and then each legal swap once.
    ///
    /// ```
    /// use model::{FourPieceSameGame, SameGameState};
    ///
    /// let game = FourPieceSameGame::new("R R R".parse()?, 1)?;
    /// let moves: Vec<_> = game.legal_moves().map(|action| action.to_string()).collect();
    /// assert_eq!(moves, ["m 1 1", "s 1 1 1 2", "s 1 1 1 3", "s 1 2 1 3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let matches = self.blocks().into_iter().map(|block| block.to_move());
        if self.is_game_over() || self.swaps_left().unwrap_or(0) == 0 {
            return Box::new(matches);
        }
        let swaps = swaps_in_line(self.size()).filter(|&swap| self.check(swap).is_ok());
        Box::new(matches.chain(swaps))
    }

    /// The type of its [`Rules`](crate::Rules), for [`GameType::of`](crate::GameType::of).
    /// `None` for a model that is not built on [`Game`](crate::Game).
    fn rules_id(&self) -> Option<TypeId> {
        None
    }
}

/// A swap of every two cells that share a row or a column.
pub(super) fn swaps_in_line(size: Size) -> impl Iterator<Item = Move> {
    size.positions().flat_map(move |from| {
        let right = (from.col + 1..size.cols()).map(move |col| Position::new(from.row, col));
        let below = (from.row + 1..size.rows()).map(move |row| Position::new(row, from.col));
        right.chain(below).map(move |to| Move::Swap(from, to))
    })
}

/// A game of SameGame, which is all that a controller knows of one.
///
/// The same moves must always give the same game, because undo plays them again.
///
/// ```
/// use model::{FourPieceSameGame, SameGameModel, SameGameState};
///
/// let game = FourPieceSameGame::new("R R R G".parse()?, 0)?;
/// let mut trial = game.copy();
/// trial.play("m 1 1".parse()?)?;
/// assert_eq!(trial.score(), 1);
/// assert_eq!(game.score(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait SameGameModel: SameGameState + Send + Sync {
    /// Plays a move and reports what it did.
    ///
    /// # Errors
    ///
    /// A [`Refusal`], and then nothing has changed.
    fn play(&mut self, action: Move) -> Result<Outcome, Refusal>;

    /// An independent copy.
    fn copy(&self) -> Box<dyn SameGameModel>;
}

impl Clone for Box<dyn SameGameModel> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl fmt::Debug for dyn SameGameState + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}, score {}", self.name(), self.size(), self.score())
    }
}

impl fmt::Debug for dyn SameGameModel + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self as &dyn SameGameState).fmt(f)
    }
}

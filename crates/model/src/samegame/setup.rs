use super::deal::clearable::clearing_moves;
use crate::{Board, Colors, GameType, History, Move, SameGameCreator, SetupError, Size};

/// The settings of a game of SameGame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SameGameSetup {
    /// The variant.
    pub game_type: GameType,
    /// The rows and columns.
    pub size: Size,
    /// The swaps at the start; `None` in a variant without them.
    pub swaps: Option<u32>,
    /// The colours dealt.
    pub colors: Colors,
    /// Whether a seed deals a board that is sure to be clearable.
    pub clearable: bool,
}

impl SameGameSetup {
    /// A variant with its default size, swaps and colours.
    pub fn standard(game_type: GameType) -> Self {
        Self {
            game_type,
            size: game_type.default_size(),
            swaps: game_type.default_swaps(),
            colors: game_type.default_colors(),
            clearable: false,
        }
    }

    /// The game that `seed` deals.
    ///
    /// # Errors
    ///
    /// Settings that no game can have.
    pub fn deal(self, seed: u64) -> Result<History, SetupError> {
        self.start(if self.clearable {
            Board::clearable(self.size, self.colors, seed)?
        } else {
            Board::seeded(self.size, self.colors, seed)
        })
    }

    /// Moves that empty the board that `seed` deals, if it is dealt clearable.
    pub fn clearing_moves(self, seed: u64) -> Option<Vec<Move>> {
        (self.clearable && self.size.cells() > 1)
            .then(|| clearing_moves(self.size, self.colors, seed))
    }

    /// A game on `board`.
    ///
    /// # Errors
    ///
    /// Too many swaps.
    pub fn start(self, board: Board) -> Result<History, SetupError> {
        SameGameCreator::create_game(self.game_type, board, self.swaps.unwrap_or(0))
            .map(History::new)
    }
}

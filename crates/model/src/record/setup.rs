use super::AnyGame;
use crate::memory::{self, FirstCard, MemoryBoard, MemoryGame};
use crate::{Board, Colors, GameType, History, SameGameCreator, SetupError, Size};

/// The settings of a game. Scores compare only within one setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Setup {
    /// A variant of SameGame.
    SameGame {
        /// Which one.
        game_type: GameType,
        /// Its rows and columns.
        size: Size,
        /// The swaps at the start; `None` in a variant without them.
        swaps: Option<u32>,
        /// The colours dealt.
        colors: Colors,
        /// Whether a seed deals a board that is sure to be clearable.
        clearable: bool,
    },
    /// The card game.
    Memory {
        /// Its rows and columns.
        size: Size,
        /// Whether the first card of a turn shows.
        first_card: FirstCard,
    },
}

/// Where a starting board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// Dealt from this seed.
    Seed(u64),
    /// The colours in order.
    Ordered,
    /// Given by the player.
    Given,
}

impl Deal {
    /// The seed, which only a deal that counts for the scores has.
    pub fn seed(self) -> Option<u64> {
        if let Self::Seed(seed) = self { Some(seed) } else { None }
    }
}

impl Setup {
    /// A variant with its default swaps and colours.
    pub fn standard(game_type: GameType, size: Size) -> Self {
        Self::SameGame {
            game_type,
            size,
            swaps: game_type.default_swaps(),
            colors: game_type.default_colors(),
            clearable: false,
        }
    }

    /// The game's name, as players type it.
    pub fn name(self) -> &'static str {
        self.game_type().map_or(memory::NAME, GameType::name)
    }

    /// `None` for the card game.
    pub fn game_type(self) -> Option<GameType> {
        if let Self::SameGame { game_type, .. } = self { Some(game_type) } else { None }
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        let (Self::SameGame { size, .. } | Self::Memory { size, .. }) = self;
        size
    }

    /// A key that sorts the better score first.
    pub fn rank(self, score: i64) -> i64 {
        if self.game_type().is_some() { score.saturating_neg() } else { score }
    }

    /// The game that `seed` deals.
    ///
    /// # Errors
    ///
    /// Settings that no game can have.
    pub fn deal(self, seed: u64) -> Result<AnyGame, SetupError> {
        Ok(match self {
            Self::SameGame { game_type, size, swaps, colors, clearable } => {
                let board = if clearable {
                    Board::clearable(size, colors, seed)?
                } else {
                    Board::seeded(size, colors, seed)
                };
                AnyGame::SameGame(History::new(SameGameCreator::create_game(
                    game_type,
                    board,
                    swaps.unwrap_or(0),
                )?))
            }
            Self::Memory { size, first_card } => AnyGame::Memory(
                MemoryGame::new(MemoryBoard::new(size)?, first_card).reshuffled(seed),
            ),
        })
    }
}

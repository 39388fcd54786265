use super::deal::clearable::clearing_moves;
use crate::spec::keys::{Allowed, Key, Value};
use crate::{Board, Colors, GameType, History, MAX_SWAPS, Move, SameGameCreator, SetupError, Size};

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

    pub(crate) fn get(self, key: Key) -> Option<Value> {
        match key {
            Key::Rows => Some(Value::Number(self.size.rows())),
            Key::Cols => Some(Value::Number(self.size.cols())),
            Key::Swaps => Some(Value::Number(self.swaps? as usize)),
            Key::Colors => Some(Value::Number(self.colors.count())),
            Key::Clearable if self.game_type.can_deal_clearable() => {
                Some(Value::Flag(self.clearable))
            }
            _ => None,
        }
    }

    pub(crate) fn allowed(self, key: Key) -> Option<Allowed> {
        match key {
            Key::Rows | Key::Cols => Some(Allowed::Numbers(1..=Size::MAX_SIDE)),
            Key::Swaps if self.game_type.default_swaps().is_some() => {
                Some(Allowed::Numbers(0..=MAX_SWAPS as usize))
            }
            Key::Colors => Some(Allowed::Numbers(Colors::COUNTS)),
            Key::Clearable if self.game_type.can_deal_clearable() => Some(Allowed::flags()),
            _ => None,
        }
    }

    pub(crate) fn with(mut self, key: Key, value: Value) -> Option<Self> {
        match (key, value) {
            (Key::Rows, Value::Number(rows)) => {
                self.size = Size::new(rows, self.size.cols()).ok()?
            }
            (Key::Cols, Value::Number(cols)) => {
                self.size = Size::new(self.size.rows(), cols).ok()?
            }
            (Key::Swaps, Value::Number(swaps)) => self.swaps = Some(swaps.try_into().ok()?),
            (Key::Colors, Value::Number(colors)) => self.colors = Colors::new(colors).ok()?,
            (Key::Clearable, Value::Flag(clearable)) => self.clearable = clearable,
            _ => return None,
        }
        Some(self)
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

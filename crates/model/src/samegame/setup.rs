//! The settings of a game of SameGame, with their defaults and limits.

use crate::spec::keys::{Allowed, Key, Value};
use crate::spec::origin::Origin;
use crate::{Board, Colors, GameType, MAX_SWAPS, SetupError, Size};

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

    /// These settings with the size of a given board, and with no fewer colours than it has.
    #[must_use]
    pub fn fitted_to(self, board: &Board, colors: Option<Colors>) -> Self {
        let used = Colors::of(board);
        Self { size: board.size(), colors: colors.unwrap_or(used).max(used), ..self }
    }

    pub(crate) fn check(self, origin: Origin) -> Result<(), SetupError> {
        let has_swaps = self.game_type.default_swaps().is_some();
        if self.swaps.is_some() != has_swaps {
            return Err(SetupError::Mismatch);
        }
        if self.swaps.is_some_and(|swaps| swaps > MAX_SWAPS) {
            return Err(SetupError::Swaps);
        }
        if self.clearable && !self.game_type.can_deal_clearable() {
            return Err(SetupError::Mismatch);
        }
        match origin {
            Origin::Seed(_) if self.clearable && self.size.cells() == 1 => {
                Err(SetupError::NotClearable)
            }
            Origin::Seed(_) | Origin::Ordered | Origin::Given | Origin::Puzzle(_) => Ok(()),
            _ => Err(SetupError::Mismatch),
        }
    }
}

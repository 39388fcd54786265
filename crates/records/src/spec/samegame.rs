//! The settings of a game of SameGame, and how they start one.

use model::{
    Board, Colors, GameType, History, MAX_SWAPS, Move, SameGameCreator, SetupError, Size,
    clearing_moves,
};

use super::{Allowed, GameSpec, Key, Origin, Playable, Setup, Value};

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

    /// Short for starting the game that `seed` deals.
    ///
    /// # Errors
    ///
    /// Those of [`GameSpec::new`].
    pub fn deal(self, seed: u64) -> Result<History, SetupError> {
        GameSpec::new(self, Origin::Seed(seed))?.start(None)
    }

    pub(crate) fn get(self, key: Key) -> Option<Value> {
        match key {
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

impl Playable for History {
    /// The starting board, if it is not to be dealt.
    type Supplies = Option<Board>;

    fn from_spec(spec: GameSpec, board: Option<Board>) -> Result<Self, SetupError> {
        let Setup::SameGame(setup) = spec.setup() else { return Err(SetupError::Mismatch) };
        let board = match board {
            Some(board) if board.size() == setup.size => board,
            Some(_) => return Err(SetupError::Mismatch),
            None if let Some(puzzle) = spec.puzzle() => puzzle.board.clone(),
            None => deal_board(setup, spec.origin())?,
        };
        let game = SameGameCreator::create_game(setup.game_type, board, setup.swaps.unwrap_or(0))?;
        Ok(Self::new(game))
    }

    fn supplies_for(&self, _: GameSpec, _: u64) -> Option<Board> {
        None
    }
}

fn deal_board(setup: SameGameSetup, origin: Origin) -> Result<Board, SetupError> {
    match origin {
        Origin::Seed(seed) if setup.clearable => Board::clearable(setup.size, setup.colors, seed),
        Origin::Seed(seed) => Ok(Board::seeded(setup.size, setup.colors, seed)),
        Origin::Ordered => Ok(Board::ordered(setup.size, setup.colors)),
        _ => Err(SetupError::Mismatch),
    }
}

impl GameSpec {
    /// Whether its board was dealt together with a game that empties it.
    pub fn is_clearable(self) -> bool {
        self.origin().seed().is_some()
            && self.setup().samegame().is_some_and(|setup| setup.clearable)
    }

    /// The moves that empty a clearable deal. Finding them takes as long as dealing it.
    pub fn clearing_moves(self) -> Option<Vec<Move>> {
        let setup = self.setup().samegame().filter(|setup| setup.clearable)?;
        Some(clearing_moves(setup.size, setup.colors, self.origin().seed()?))
    }
}

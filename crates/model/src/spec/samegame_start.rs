//! Starts a game of SameGame.

use super::game_spec::{GameSpec, Playable};
use super::origin::Origin;
use super::setup::Setup;
use crate::samegame::deal::clearable::clearing_moves;
use crate::samegame::setup::SameGameSetup;
use crate::{Board, Colors, History, Move, SameGameCreator, SetupError, Size};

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

impl SameGameSetup {
    /// Short for starting the game that `seed` deals.
    ///
    /// # Errors
    ///
    /// Those of [`GameSpec::new`].
    pub fn deal(self, seed: u64) -> Result<History, SetupError> {
        GameSpec::new(self, Origin::Seed(seed))?.start(None)
    }
}

/// A board that was dealt together with a game that empties it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClearableDeal {
    size: Size,
    colors: Colors,
    seed: u64,
}

impl ClearableDeal {
    /// The deal of `spec`, if it is one of these.
    pub fn of(spec: GameSpec) -> Option<Self> {
        let Setup::SameGame(setup) = spec.setup() else { return None };
        let seed = spec.origin().seed()?;
        setup.clearable.then_some(Self { size: setup.size, colors: setup.colors, seed })
    }

    /// The moves that empty the board. Finding them takes as long as dealing it.
    pub fn clearing_moves(self) -> Vec<Move> {
        clearing_moves(self.size, self.colors, self.seed)
    }
}

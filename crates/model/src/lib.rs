//! The rules of SameGame and of the memory card game, with their deals, history and notation.
//!
//! A game of SameGame is a [`Game`] under some [`Rules`], started on a [`Board`]. [`SameGameCreator`]
//! starts one by its [`GameType`]. A view reads it as a [`SameGameState`], and a player or a bot
//! changes it as a [`SameGameModel`]. Each [`Move`] gives an [`Outcome`] or a [`Refusal`], and a
//! [`History`] around any model adds undo. The card game is in [`memory`], and [`notation`] reads
//! boards from text.
//!
//! Nothing here reads a file, a clock or a terminal. Rows and columns count from 0 in this crate,
//! and from 1 in all text.
//!
//! ```
//! use model::{GameType, Move, Position, SameGameCreator};
//!
//! let board = "B G B
//!              R R R".parse()?;
//! let mut game = SameGameCreator::create_game(GameType::Gravity, board, 0)?;
//! game.play(Move::Match(Position::new(1, 0)))?;
//!
//! assert_eq!(game.board().to_string(), "X X X\nB G B\n");
//! assert_eq!(game.score(), 1);
//! assert!(game.is_game_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

mod geometry;
pub mod memory;
pub mod notation;
mod random;
mod samegame;

pub use geometry::{MAX_SWAPS, Position, SetupError, Size};
pub use random::next_seed;
pub use samegame::advice::{
    Account, Attempt, Certainty, Clearing, Conclusion, Deficit, Hint, Judgement, Ledger, LedgerRow,
    Lines, Mistake, Nudge, Part, Plan, Reason, Review, ScoredBlock, Takings,
};
pub use samegame::board::Board;
pub use samegame::creator::{GameType, SameGameCreator};
pub use samegame::deal::Colors;
pub use samegame::deal::clearable::clearing_moves;
pub use samegame::game::Game;
pub use samegame::history::History;
pub use samegame::moves::{Move, Refusal, example_moves};
pub use samegame::navigation;
pub use samegame::outcome::{Effect, Outcome, Preview, Slide};
pub use samegame::piece::{Block, Piece};
pub use samegame::rules::Rules;
pub use samegame::state::{SameGameModel, SameGameState};
pub use samegame::turn::Turn;
pub use samegame::variants::{
    AutoMatch, AutoMatchSameGame, Classic, ClassicSameGame, FourPiece, FourPieceSameGame, Gravity,
    GravitySameGame,
};

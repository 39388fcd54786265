//! The rules of SameGame and of the memory card game, with their deals, history and notation.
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

mod advice;
mod board;
mod clearable;
mod creator;
mod deal;
mod game;
mod grid;
mod history;
pub mod memory;
mod moves;
pub mod notation;
mod outcome;
mod piece;
// Serves the other crates of this workspace. The file format is the promise, not these types.
#[doc(hidden)]
pub mod record;
mod rules;
mod state;
mod variants;

pub use advice::{Mistake, Plan, Review};
pub use board::Board;
pub use creator::{GameType, SameGameCreator};
pub use deal::{Colors, next_seed};
pub use game::Game;
pub use grid::{Position, SetupError, Size};
pub use history::History;
pub use moves::{Move, Refusal};
pub use outcome::{Effect, Outcome, Preview, Slide};
pub use piece::Piece;
pub use rules::{MAX_SWAPS, Rules, Turn};
pub use state::{SameGameModel, SameGameState};
pub use variants::automatch::{AutoMatch, AutoMatchSameGame};
pub use variants::classic::{Classic, ClassicSameGame};
pub use variants::fourpiece::{FourPiece, FourPieceSameGame};
pub use variants::gravity::{Gravity, GravitySameGame};

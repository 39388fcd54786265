//! The memory card game: find every pair in as few turns as possible.
//!
//! ```
//! use model::memory::{FirstCard, MemoryBoard, MemoryGame, Pick};
//! use model::{Position, Size};
//!
//! // 1 2
//! // 1 2
//! let mut game = MemoryGame::new(MemoryBoard::new(Size::new(2, 2)?)?, FirstCard::Hidden);
//! assert_eq!(game.pick(Position::new(0, 0))?, Pick::First);
//! assert_eq!(game.pick(Position::new(1, 0))?, Pick::Match);
//! assert_eq!((game.table().turns(), game.table().pairs_left()), (1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod card;
mod first_card;
mod game;
mod perfect;
mod recall;
pub(crate) mod setup;
mod table;

pub use board::MemoryBoard;
pub use card::Card;
pub use first_card::FirstCard;
pub use game::{MemoryGame, Pick, PickRefusal};
pub use perfect::perfect_turns;
pub use recall::MemoryHint;
pub use table::Table;

/// The name that players type.
pub const NAME: &str = "memory";

/// The rules in a few sentences.
pub const SUMMARY: &str = "Find every pair of cards in as few turns as you can. \
    A turn picks two face-down cards. A pair stays up, and any other two are turned back.";

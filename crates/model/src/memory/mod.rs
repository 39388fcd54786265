//! The memory card game: find every pair in as few turns as possible.
//!
//! A [`MemoryGame`] is played on a [`MemoryBoard`], and shows what can be seen of it as a [`Table`].
//! [`Players`] make it a contest, and a [`Deck`] puts letters, pictures or words on its cards.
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
mod deck;
mod game;
mod opponent;
mod perfect;
mod players;
mod recall;
mod strategy;
mod table;

pub use board::{Card, MemoryBoard};
pub use deck::kind::animal_name;
pub use deck::{Deck, DeckKind, Pair};
pub use game::{FirstCard, MemoryGame, Pick, PickRefusal};
pub use opponent::Level;
pub use perfect::perfect_turns;
pub use players::{HeadStart, Names, Players};
pub use recall::MemoryHint;
pub use table::{PairResult, Side, Table};

/// The name that players type.
pub const NAME: &str = "memory";

/// The rules in a few sentences.
pub const SUMMARY: &str = "Find every pair of cards in as few turns as you can. \
    A turn picks two face-down cards. A pair stays up, and any other two are turned back.";

/// The same for several players.
pub const CONTEST_SUMMARY: &str = "End with more pairs than anyone else. \
    A turn picks two face-down cards. A pair is yours and you go again, and a miss passes the turn.";

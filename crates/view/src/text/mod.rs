//! Boards and reports as text.

mod calendar;
mod card;
mod cards;
pub(crate) mod decks;
pub(crate) mod games;
pub(crate) mod memory;
mod pair_list;
mod puzzles;
mod review;
pub(crate) mod samegame;
pub(crate) mod scores;
pub(crate) mod statistics;
pub(crate) mod table;
mod window;

pub use calendar::calendar;
pub use cards::cards;
pub use decks::decks;
pub use games::games;
pub use pair_list::PairList;
pub use puzzles::puzzles;
pub use review::ReviewText;
pub use scores::score_tables;
pub use statistics::statistics;
pub use window::Window;

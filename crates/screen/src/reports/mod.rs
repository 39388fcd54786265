//! Reports as text.

pub(crate) mod calendar;
pub(crate) mod deck_preview;
pub(crate) mod decks;
pub(crate) mod games;
pub(crate) mod ledger;
mod pair_list;
pub(crate) mod puzzles;
pub(crate) mod review;
pub(crate) mod scores;
pub(crate) mod statistics;
pub(crate) mod table;

pub use calendar::calendar;
pub use decks::decks;
pub use games::games;
pub use pair_list::PairList;
pub use puzzles::puzzles;
pub use review::ReviewText;
pub use scores::score_tables;
pub use statistics::statistics;

pub use deck_preview::deck_preview;

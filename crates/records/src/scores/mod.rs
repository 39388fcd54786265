//! What counts as a score, how scores rank, and the statistics. Everything is a pure function.
//!
//! - A game is known by its deal and its start, and the copy that has come furthest stands for it.
//! - A game counts if it is finished and was dealt from a seed.
//! - A game is a first try, unless its player had a move or a hint on that deal in another game
//!   before it ended. Otherwise it is a repeat.
//! - A player's first try at a deal has a row, and so has the best repeat that beats it.
//! - Repeats and games with hints rank below the others, and are never the best score.
//! - Memory counts only at the first try, and only for one person with a built-in deck.

mod calendar;
mod entry;
mod standing;
mod stars;
mod statistics;
mod table;
mod tries;

pub use calendar::{Calendar, DayResult, Month, Streak, Week};
pub use entry::Entry;
pub use standing::{Standing, Verdict};
pub use stars::{MAX_STARS, Par, Summary, stars_of};
pub use statistics::{COMPARED_GAMES, Statistics, Stretch, Trend, statistics};
pub use table::{Aid, NotCounted, ScoreTable, TABLE_ROWS, ranked, tables};
pub use tries::{is_repeat, judge_together, without_copies};

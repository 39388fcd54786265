//! What counts as a score, how scores rank, and the statistics. Everything is a pure function.
//!
//! - A game counts if it is finished and was dealt from a seed.
//! - A game is a first try, unless its player had a move or a hint on that deal in another game
//!   before it ended. Otherwise it is a repeat.
//! - A player's first try at a deal has a row, and so has the best repeat that beats it.
//! - Repeats and games with hints rank below the others, and are never the best score.
//! - Memory counts only at the first try, and only for one person with a built-in deck.

mod calendar;
mod entry;
mod month;
mod older;
mod rules;
mod statistics;
mod streak;
mod summary;
mod table;
mod trend;
mod verdict;

pub use calendar::{Calendar, DayResult};
pub use entry::Entry;
pub use month::{Month, Week};
pub use older::judge_older_records;
pub use rules::{Aid, NotCounted, is_repeat};
pub use statistics::{Statistics, statistics};
pub use streak::Streak;
pub use summary::{MAX_STARS, Summary, stars_of};
pub use table::{ScoreTable, TABLE_ROWS, tables};
pub use trend::{COMPARED_GAMES, Stretch, Trend};
pub use verdict::{Standing, Verdict};

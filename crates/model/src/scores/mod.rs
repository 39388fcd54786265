//! What counts as a score, how scores rank, and the statistics. Everything is a pure function.
//!
//! - A game counts if it is finished and was dealt from a seed.
//! - A memory deal counts only if no other game had turned one of its cards before the last move,
//!   and only for one person with a built-in deck.
//! - A hint marks that try at a deal and every later one.
//! - A deal has one row in its table: its best try.
//! - Games with hints rank below those without, and are never the best score.

mod calendar;
mod entry;
mod month;
mod rules;
mod statistics;
mod streak;
mod summary;
mod table;
mod totals;
mod trend;
mod verdict;

pub use calendar::{Calendar, DayResult};
pub use entry::Entry;
pub use month::{Month, Week};
pub use rules::{NotCounted, had_hints, ranks_as_earlier, was_seen};
pub use statistics::{Statistics, statistics};
pub use streak::Streak;
pub use summary::{MAX_STARS, Summary, stars_of};
pub use table::{ScoreTable, TABLE_ROWS, tables};
pub use totals::SetTotals;
pub use trend::{COMPARED_GAMES, Stretch, Trend};
pub use verdict::{RunBest, Standing, Verdict};

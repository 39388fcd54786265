//! The daily streak.

use model::scores::Streak;

use super::words::count;

/// In place of an empty list of games or of statistics.
pub(crate) const NO_GAMES: &str = "No games yet. Play one on a terminal, and it shows here.";

/// Such as `Daily streak: 3 days (longest 5). Today's deal is done.`
pub(crate) fn streak(streak: Streak) -> String {
    let today = if streak.has_today { "is done" } else { "is still to play" };
    let days = count(streak.days, "day");
    format!("Daily streak: {days} (longest {}). Today's deal {today}.", streak.longest)
}

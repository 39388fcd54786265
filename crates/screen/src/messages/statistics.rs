//! The daily streak, and how a setup is going.

use std::cmp::Ordering;

use records::scores::{Statistics, Streak, Trend};
use view::messages::words::count;

use super::scores::clock;

/// In place of an empty list of games or of statistics.
pub(crate) const NO_GAMES: &str = "No games yet. Play one on a terminal, and it shows here.";

/// Such as `Daily streak: 3 days (longest 5). Today's deal is done.`
pub(crate) fn streak(streak: Streak) -> String {
    let today = if streak.has_today { "is done" } else { "is still to play" };
    let days = count(streak.days, "day");
    format!("Daily streak: {days} (longest {}). Today's deal {today}.", streak.longest)
}

/// Below the chart of a setup that has nothing to chart.
pub(crate) const NO_TREND: &str =
    "A first try without hints or undo shows here, as a share of par.";

pub(crate) fn percent(share: f64) -> i64 {
    (100.0 * share).round() as i64
}

/// Such as `64% of par in the last 10 first tries, up from 52% in the 10 before.`
pub(crate) fn trend(trend: &Trend) -> Option<String> {
    let latest = trend.latest()?;
    let now = percent(latest.share);
    let tries = match latest.games {
        1 => "one first try".into(),
        games => format!("the last {games} first tries"),
    };
    let Some(before) = trend.before() else { return Some(format!("{now}% of par in {tries}.")) };
    let then = percent(before.share);
    let change = match now.cmp(&then) {
        Ordering::Greater => format!("up from {then}%"),
        Ordering::Less => format!("down from {then}%"),
        Ordering::Equal => "as".into(),
    };
    Some(format!("{now}% of par in {tries}, {change} in the {} before.", before.games))
}

/// What there is to say about a setup besides its row in the table.
pub(crate) fn remarks(statistics: &Statistics) -> Vec<String> {
    let mut remarks = Vec::new();
    remarks.extend(trend(&statistics.trend));
    if let Some(time) = statistics.best_time {
        let kind = if statistics.setup.counts_turns() { "" } else { " for a cleared board" };
        remarks.push(format!("Best time{kind}: {}.", clock(time)));
    }
    remarks
}

//! The statistics as text.

use model::scores::{Statistics, Streak};

use super::table::table;
use crate::messages::setup::describe;
use crate::messages::statistics::{NO_GAMES, streak};
use crate::{Charset, Look};

pub(crate) const HEADS: [&str; 5] = ["game", "played", "finished", "best", "mean"];
pub(crate) const NUMBERS: [usize; 4] = [1, 2, 3, 4];

pub(crate) fn cells(setup: &Statistics) -> [String; 5] {
    [
        describe(setup.setup),
        setup.played.to_string(),
        setup.finished.to_string(),
        setup.best.map_or("-".into(), |best| best.to_string()),
        setup.mean.map_or("-".into(), |mean| format!("{mean:.1}")),
    ]
}

/// The height of a bar for each score, from 1 to `tallest`. The bars start from 0, or from the
/// lowest score if that is below it.
pub(crate) fn bars(scores: &[i64], tallest: u16) -> impl Iterator<Item = u16> {
    let (low, high) =
        scores.iter().fold((0, 1), |(low, high), &score| (score.min(low), score.max(high)));
    let share = move |score: i64| (score as f64 - low as f64) / (high as f64 - low as f64);
    scores.iter().map(move |&score| ((share(score) * f64::from(tallest)).round() as u16).max(1))
}

/// The streak, and a line for each setup that ends in a chart of its recent scores.
pub fn statistics(daily: Streak, setups: &[Statistics], look: Look) -> String {
    if setups.is_empty() {
        return format!("{}\n{NO_GAMES}\n", streak(daily));
    }
    let levels =
        if look.charset == Charset::Unicode { "▁▂▃▄▅▆▇█" } else { "_.-=+*%#" };
    let row = |setup: &Statistics| {
        let chart =
            bars(&setup.recent, 8).filter_map(|bar| levels.chars().nth(usize::from(bar) - 1));
        cells(setup).into_iter().chain([chart.collect()]).collect()
    };
    let heads = HEADS.into_iter().chain(["recent"]).map(String::from).collect();
    let rows: Vec<_> = [heads].into_iter().chain(setups.iter().map(row)).collect();
    format!("{}\n\n{}", streak(daily), table(&rows, &NUMBERS))
}

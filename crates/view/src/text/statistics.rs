//! The statistics as text.

use model::scores::{Statistics, Streak};

use super::table::{Column, Row, table};
use crate::messages::setup::describe;
use crate::messages::statistics::{NO_GAMES, streak};
use crate::{Charset, Look};

pub(crate) const COLUMNS: [Column; 5] = [
    Column::left("game"),
    Column::right("played"),
    Column::right("finished"),
    Column::right("best"),
    Column::right("mean"),
];

/// The bars of a chart that is one line high, from the lowest.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII_BARS: [char; 8] = ['_', '.', '-', '=', '+', '*', '%', '#'];

/// What a setup has in each of the [`COLUMNS`].
pub(crate) fn cells(statistics: &Statistics) -> [String; 5] {
    let best = match statistics.best {
        Some(best) => best.to_string(),
        None => "-".into(),
    };
    let mean = match statistics.mean {
        Some(mean) => format!("{mean:.1}"),
        None => "-".into(),
    };
    [
        describe(statistics.setup),
        statistics.played.to_string(),
        statistics.finished.to_string(),
        best,
        mean,
    ]
}

/// The height of a bar for each score, from 1 to `tallest`. The bars start from 0, or from the
/// lowest score if that is below it.
pub(crate) fn bar_heights(scores: &[i64], tallest: u16) -> impl Iterator<Item = u16> {
    let bottom = scores.iter().copied().fold(0, i64::min) as f64;
    // It is at least 1, so that scores of 0 alone do not divide by zero.
    let top = scores.iter().copied().fold(1, i64::max) as f64;
    scores.iter().map(move |&score| {
        let share = (score as f64 - bottom) / (top - bottom);
        let height = (share * f64::from(tallest)).round() as u16;
        height.max(1)
    })
}

/// One character for each score.
fn chart(scores: &[i64], look: Look) -> String {
    let bars = if look.charset == Charset::Unicode { BARS } else { ASCII_BARS };
    bar_heights(scores, bars.len() as u16).map(|height| bars[usize::from(height) - 1]).collect()
}

/// The streak, and a line for each setup that ends in a chart of its recent scores.
pub fn statistics(daily: Streak, setups: &[Statistics], look: Look) -> String {
    if setups.is_empty() {
        return format!("{}\n{NO_GAMES}\n", streak(daily));
    }
    let rows =
        setups.iter().map(|setup| Row { cells: cells(setup), last: chart(&setup.recent, look) });
    format!("{}\n\n{}", streak(daily), table(COLUMNS, "recent", rows))
}

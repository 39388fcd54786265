//! The statistics as text.

use records::scores::{Statistics, Streak};
use view::{Charset, Look};

use super::table::{Column, TableRow, table};
use crate::messages::scores::{NO_GAMES, remarks, streak};
use crate::messages::setup::describe;

pub const COLUMNS: [Column; 5] = [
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
pub fn cells(statistics: &Statistics) -> [String; 5] {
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

/// The height of a bar for each share of par, from 1 to `tallest`. That is par, unless a share is above it.
pub fn bar_heights(shares: &[f64], tallest: u16) -> impl Iterator<Item = u16> {
    let top = shares.iter().copied().fold(1.0, f64::max);
    shares.iter().map(move |&share| {
        let height = (share / top * f64::from(tallest)).round() as u16;
        height.max(1)
    })
}

/// One character for each share of par.
fn chart(shares: &[f64], look: Look) -> String {
    let bars = if look.charset() == Charset::Unicode { BARS } else { ASCII_BARS };
    bar_heights(shares, bars.len() as u16).map(|height| bars[usize::from(height) - 1]).collect()
}

/// The streak, and a line for each setup that ends in a chart of its last first tries, and then
/// what there is to say about each.
pub fn statistics(daily: Streak, setups: &[Statistics], look: Look) -> String {
    if setups.is_empty() {
        return format!("{}\n{NO_GAMES}\n", streak(daily));
    }
    let rows = setups
        .iter()
        .map(|setup| TableRow { cells: cells(setup), last: chart(&setup.trend.shares, look) });
    let mut text = format!("{}\n\n{}", streak(daily), table(COLUMNS, "recent", rows));
    for setup in setups {
        let remarks = remarks(setup);
        if !remarks.is_empty() {
            text += &format!("\n{}\n  {}\n", describe(setup.setup), remarks.join("\n  "));
        }
    }
    text
}

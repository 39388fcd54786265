//! The high scores as text.

use model::record::date;
use model::scores::ScoreTable;

use super::table::{Column, Row, table};
use crate::messages::records::path_argument;
use crate::messages::scores::{NO_SCORES, marks};
use crate::messages::setup::describe;

/// The ranks of every table line up with those of a full one.
const RANK_WIDTH: usize = "10".len();
const DATE_WIDTH: usize = "2026-01-31".len();

/// The columns of a table, without the records.
pub(crate) fn columns(scores: &ScoreTable) -> [Column; 5] {
    let unit = if scores.setup.counts_turns() { "turns" } else { "score" };
    [
        Column::right("#").with_fixed_width(RANK_WIDTH),
        Column::right(unit),
        Column::left("date").with_fixed_width(DATE_WIDTH),
        Column::left("seed"),
        Column::left("with"),
    ]
}

/// What the game at `index` has in each of the [`columns`].
pub(crate) fn cells(scores: &ScoreTable, index: usize) -> [String; 5] {
    let header = &scores.rows[index].header;
    let rank = index + 1;
    let seed = match header.seed() {
        Some(seed) => seed.to_string(),
        None => String::new(),
    };
    [
        rank.to_string(),
        header.progress.score.to_string(),
        date(header.started).to_string(),
        seed,
        marks(header.progress),
    ]
}

/// Every table, with the record to replay at the end of each row.
pub fn score_tables(tables: &[ScoreTable]) -> String {
    if tables.is_empty() {
        return format!("{NO_SCORES}\n");
    }
    let texts: Vec<_> = tables.iter().map(score_table).collect();
    texts.join("\n")
}

fn score_table(scores: &ScoreTable) -> String {
    let rows = scores
        .rows
        .iter()
        .enumerate()
        .map(|(index, game)| Row { cells: cells(scores, index), last: path_argument(&game.path) });
    format!("{}\n{}", describe(scores.setup), table(columns(scores), "record", rows))
}

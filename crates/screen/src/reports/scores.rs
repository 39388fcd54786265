//! The high scores as text.

use records::record::{TimeZone, local_date};
use records::scores::ScoreTable;

use super::table::{Column, Row, table};
use crate::messages::scores::{NO_SCORES, clock, marks};
use crate::messages::setup::describe;
use crate::messages::shell::path_argument;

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
pub(crate) fn cells(scores: &ScoreTable, index: usize, zone: &TimeZone) -> [String; 5] {
    let header = &scores.rows[index].header;
    let rank = index + 1;
    let seed = match header.seed() {
        Some(seed) => seed.to_string(),
        None => String::new(),
    };
    [
        rank.to_string(),
        header.progress.score.to_string(),
        local_date(header.started, zone).to_string(),
        seed,
        marks(header).join(", "),
    ]
}

/// Every table, with the record to replay in each row.
pub fn score_tables(tables: &[ScoreTable], zone: &TimeZone) -> String {
    if tables.is_empty() {
        return format!("{NO_SCORES}\n");
    }
    let texts: Vec<_> = tables.iter().map(|table| score_table(table, zone)).collect();
    texts.join("\n")
}

/// The columns that follow the others, if any row has a time or a name.
pub(crate) fn extra_columns(scores: &ScoreTable) -> Option<[Column; 2]> {
    let facts = || scores.rows.iter().map(|row| &row.header.facts);
    let has_time = facts().any(|facts| facts.time.is_some());
    let has_name = facts().any(|facts| facts.player.is_some());
    let time = Column::right(if has_time { "time" } else { "" });
    let name = Column::left(if has_name { "name" } else { "" });
    (has_time || has_name).then_some([time, name])
}

/// What the game at `index` has in each of the [`extra_columns`].
pub(crate) fn extra_cells(scores: &ScoreTable, index: usize) -> [String; 2] {
    let facts = &scores.rows[index].header.facts;
    let time = facts.time.map(clock).unwrap_or_default();
    let name = facts.player.as_ref().map(ToString::to_string).unwrap_or_default();
    [time, name]
}

fn score_table(scores: &ScoreTable, zone: &TimeZone) -> String {
    let record = |index: usize| path_argument(&scores.rows[index].path);
    let indexes = 0..scores.rows.len();
    let text = match extra_columns(scores) {
        None => {
            let rows =
                indexes.map(|index| Row { cells: cells(scores, index, zone), last: record(index) });
            table(columns(scores), "record", rows)
        }
        Some([time, name]) => {
            let [rank, score, date, seed, marks] = columns(scores);
            let columns = [rank, score, date, seed, marks, Column::left("record"), time];
            let rows = indexes.map(|index| {
                let [rank, score, date, seed, marks] = cells(scores, index, zone);
                let [time, name] = extra_cells(scores, index);
                Row { cells: [rank, score, date, seed, marks, record(index), time], last: name }
            });
            table(columns, name.head, rows)
        }
    };
    format!("{}\n{text}", describe(scores.setup))
}

//! The high scores as text.

use model::record::date;
use model::scores::{Entry, ScoreTable};

use crate::messages::records::path_argument;
use crate::messages::scores::{NO_SCORES, marks};
use crate::messages::setup::describe;

/// The column heads and then each row of a table, without the records.
pub(crate) fn cells(table: &ScoreTable) -> Vec<[String; 5]> {
    let unit = if table.setup.counts_turns() { "turns" } else { "score" };
    let row = |(rank, Entry { header, .. }): (usize, &Entry)| {
        let seed = header.deal.seed().map(|seed| seed.to_string()).unwrap_or_default();
        let (score, date) = (header.progress.score.to_string(), date(header.started).to_string());
        [rank.to_string(), score, date, seed, marks(header.progress)]
    };
    let heads = ["#", unit, "date", "seed", "with"].map(String::from);
    [heads].into_iter().chain((1..).zip(&table.rows).map(row)).collect()
}

/// Every table, with the record to replay at the end of each row.
pub fn score_tables(tables: &[ScoreTable]) -> String {
    if tables.is_empty() {
        return format!("{NO_SCORES}\n");
    }
    tables.iter().map(score_table).collect::<Vec<_>>().join("\n")
}

fn score_table(table: &ScoreTable) -> String {
    let cells = cells(table);
    let [scores, seeds, with] =
        [1, 3, 4].map(|column| cells.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let records = table.rows.iter().map(|row| path_argument(&row.path));
    let mut text = describe(table.setup) + "\n";
    for ([rank, score, date, seed, marks], record) in
        cells.iter().zip(["record".into()].into_iter().chain(records))
    {
        text += &format!(
            "{rank:>2}  {score:>scores$}  {date:10}  {seed:seeds$}  {marks:with$}  {record}\n"
        );
    }
    text
}

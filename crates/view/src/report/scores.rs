use std::path::PathBuf;

use model::record::{Header, Setup, date};

use super::{marks, path_argument, setup};

pub(crate) const NO_SCORES: &str = "No scores yet. Finish a game on a terminal, and it shows here.";

/// The best games of one setup, best first.
#[derive(Clone, Debug)]
pub struct ScoreTable {
    /// What the games have in common.
    pub setup: Setup,
    /// At least one.
    pub rows: Vec<ScoreRow>,
}

/// One finished game.
#[derive(Clone, Debug)]
pub struct ScoreRow {
    /// Its score, date, seed and marks.
    pub header: Header,
    /// Its record.
    pub path: PathBuf,
}

impl ScoreTable {
    /// The column heads and then each row, aligned, without the records.
    pub(crate) fn lines(&self) -> Vec<String> {
        let unit = if self.setup.game_type().is_some() { "score" } else { "turns" };
        let mut cells = vec![["#", unit, "date", "seed", "with"].map(String::from)];
        for (rank, ScoreRow { header: Header { origin, standing }, .. }) in (1..).zip(&self.rows) {
            let seed = origin.deal.seed().map(|seed| seed.to_string()).unwrap_or_default();
            cells.push([
                format!("{rank}"),
                standing.score.to_string(),
                date(origin.started),
                seed,
                marks(*standing),
            ]);
        }
        let width = |column: usize| cells.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let (scores, seeds, with) = (width(1), width(3), width(4));
        let line = |[rank, score, date, seed, marks]: &[String; 5]| {
            format!("{rank:>2}  {score:>scores$}  {date:10}  {seed:seeds$}  {marks:with$}")
        };
        cells.iter().map(line).collect()
    }
}

/// Every table, with the record to replay at the end of each row.
pub fn scores(tables: &[ScoreTable]) -> String {
    let table = |table: &ScoreTable| {
        let records = table.rows.iter().map(|row| path_argument(&row.path));
        let rows = table.lines().into_iter().zip(["record".to_string()].into_iter().chain(records));
        rows.fold(setup(table.setup) + "\n", |text, (row, record)| {
            format!("{text}{row}  {record}\n")
        })
    };
    if tables.is_empty() {
        format!("{NO_SCORES}\n")
    } else {
        tables.iter().map(table).collect::<Vec<_>>().join("\n")
    }
}

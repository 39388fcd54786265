//! How much each setup has been played, and how well.

use super::{Entry, ScoreTable, tables};
use crate::record::Setup;

/// The most scores in [`Statistics::recent`].
pub const RECENT_GAMES: usize = 20;

/// The games of one setup.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// What they have in common.
    pub setup: Setup,
    /// How many were started.
    pub played: usize,
    /// How many were played to their end.
    pub finished: usize,
    /// The best score, by the rules of the score table.
    pub best: Option<i64>,
    /// The mean score of the finished games. A contest has no score.
    pub mean: Option<f64>,
    /// The scores of the last finished games, from the oldest.
    pub recent: Vec<i64>,
}

/// The statistics of every setup that has a game. `is_sound` is as for [`tables`].
pub fn statistics(entries: &[Entry], is_sound: impl FnMut(&Entry) -> bool) -> Vec<Statistics> {
    let tables = tables(entries, is_sound);
    let mut games: Vec<_> = entries.iter().filter(|entry| !entry.only_notes_a_hint()).collect();
    games.sort_unstable_by_key(|&entry| (entry.header.setup(), entry.header.started, &entry.path));
    let setups = games.chunk_by(|a, b| a.header.setup() == b.header.setup());
    setups.map(|games| Statistics::of(games, &tables)).collect()
}

impl Statistics {
    fn of(games: &[&Entry], tables: &[ScoreTable]) -> Self {
        let setup = games[0].header.setup();
        let finished = games.iter().map(|game| game.header.progress).filter(|game| game.finished);
        let scores: Vec<_> =
            finished.clone().map(|game| game.score).filter(|_| !setup.is_contest()).collect();
        let table = tables.binary_search_by_key(&setup, |table| table.setup).ok();
        let first_row = table.and_then(|index| Some(tables[index].rows.first()?.header.progress));
        let sum: f64 = scores.iter().map(|&score| score as f64).sum();
        Self {
            setup,
            played: games.len(),
            finished: finished.count(),
            best: first_row.filter(|row| !row.used_hints).map(|row| row.score),
            mean: (!scores.is_empty()).then(|| sum / scores.len() as f64),
            recent: scores[scores.len().saturating_sub(RECENT_GAMES)..].into(),
        }
    }
}

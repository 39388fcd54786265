//! The high scores.

use std::collections::HashSet;

use super::Entry;
use super::rules::{Counted, ranked};
use crate::record::Setup;

/// The most rows in a table.
pub const TABLE_ROWS: usize = 10;

/// The best games of one setup.
#[derive(Clone, Debug)]
pub struct ScoreTable {
    /// What the games have in common.
    pub setup: Setup,
    /// Best first, and at least one. A hint in an earlier try shows as a row's own.
    pub rows: Vec<Entry>,
}

/// A table for each setup that has a score. `is_sound` is asked about each game that would get a
/// row, so that only those few records need to be replayed.
pub fn tables(entries: &[Entry], mut is_sound: impl FnMut(&Entry) -> bool) -> Vec<ScoreTable> {
    let table = |games: &[Counted]| {
        let rows = best_tries(games, &mut is_sound).take(TABLE_ROWS).map(|game| {
            let mut row = game.entry.clone();
            row.header.progress.used_hints = game.hinted;
            row
        });
        let rows: Vec<_> = rows.collect();
        Some(ScoreTable { setup: rows.first()?.header.setup(), rows })
    };
    let games = ranked(entries);
    games
        .chunk_by(|a, b| a.entry.header.setup() == b.entry.header.setup())
        .filter_map(table)
        .collect()
}

/// The first sound try at each deal among `games`, which are ranked.
pub(super) fn best_tries<'a>(
    games: &[Counted<'a>],
    mut is_sound: impl FnMut(&Entry) -> bool,
) -> impl Iterator<Item = Counted<'a>> {
    let mut listed = HashSet::new();
    games.iter().copied().filter(move |game| {
        !listed.contains(&game.deal) && is_sound(game.entry) && listed.insert(game.deal)
    })
}

//! The high scores.

use std::collections::HashSet;

use super::entry::Entry;
use super::rules::{Counted, ranked};
use crate::spec::Setup;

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
pub fn tables(entries: &[Entry], is_sound: impl FnMut(&Entry) -> bool) -> Vec<ScoreTable> {
    tables_of(&ranked(entries), is_sound)
}

/// The same for games that are ranked already.
pub(super) fn tables_of(
    games: &[Counted],
    mut is_sound: impl FnMut(&Entry) -> bool,
) -> Vec<ScoreTable> {
    let mut tables = Vec::new();
    for games in games.chunk_by(|a, b| a.entry.header.setup() == b.entry.header.setup()) {
        let best = best_tries(games, TABLE_ROWS, &mut is_sound);
        let rows: Vec<_> = best.into_iter().map(row).collect();
        if let Some(first) = rows.first() {
            tables.push(ScoreTable { setup: first.header.setup(), rows });
        }
    }
    tables
}

fn row(game: Counted) -> Entry {
    let mut row = game.entry.clone();
    row.header.progress.used_hints = game.hinted;
    row
}

/// The first sound try at each deal among `games`, which are ranked, but no more than `most`.
pub(super) fn best_tries<'a>(
    games: &[Counted<'a>],
    most: usize,
    mut is_sound: impl FnMut(&Entry) -> bool,
) -> Vec<Counted<'a>> {
    let mut listed = HashSet::new();
    let mut best = Vec::new();
    for &game in games {
        if best.len() == most {
            break;
        }
        if !listed.contains(&game.deal) && is_sound(game.entry) {
            listed.insert(game.deal);
            best.push(game);
        }
    }
    best
}

//! The high scores, which all players share.

use std::collections::HashMap;

use super::entry::Entry;
use super::rules::{Aid, better_first, ranked};
use crate::record::Header;
use crate::spec::Setup;

/// The most rows in a table.
pub const TABLE_ROWS: usize = 10;

/// The best games of one setup.
#[derive(Clone, Debug)]
pub struct ScoreTable {
    /// What the games have in common.
    pub setup: Setup,
    /// Best first, and at least one.
    pub rows: Vec<Entry>,
}

/// A table for each setup that has a score. `is_sound` is asked about each game that would get a
/// row, so that only those few records need to be replayed.
pub fn tables(entries: &[Entry], mut is_sound: impl FnMut(&Entry) -> bool) -> Vec<ScoreTable> {
    let mut tables = Vec::new();
    for games in ranked(entries).chunk_by(|a, b| a.header.setup() == b.header.setup()) {
        let rows: Vec<_> = rows(games, &mut is_sound).take(TABLE_ROWS).cloned().collect();
        if let Some(first) = rows.first() {
            tables.push(ScoreTable { setup: first.header.setup(), rows });
        }
    }
    tables
}

/// Those of `games` that have a row. They are ranked, and of one setup.
pub(crate) fn rows<'a>(
    games: &[&'a Entry],
    mut is_sound: impl FnMut(&Entry) -> bool,
) -> impl Iterator<Item = &'a Entry> {
    let mut listed: HashMap<_, Vec<&Header>> = HashMap::new();
    games.iter().copied().filter(move |&game| {
        let header = &game.header;
        let own_rows = listed.entry((header.seed(), header.facts.player.as_ref())).or_default();
        let has_row = own_rows.iter().all(|row| is_listed_beside(header, row)) && is_sound(game);
        if has_row {
            own_rows.push(header);
        }
        has_row
    })
}

/// Whether `game` gets a row although its player's try at the same deal has a higher `row`.
fn is_listed_beside(game: &Header, row: &Header) -> bool {
    match (game.is_repeat(), row.is_repeat()) {
        (false, true) => true,
        (true, false) => better_first(game) < better_first(row),
        _ => false,
    }
}

/// The score of the game that leads a table, unless it had help.
pub(crate) fn best_score(leader: Option<&Entry>) -> Option<i64> {
    let header = &leader?.header;
    Aid::of(header).is_none().then_some(header.progress.score)
}

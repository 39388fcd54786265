//! Questions about the saved games. A record that does not replay is never part of an answer.

use model::record::Setup;
use model::scores::{self, Entry, ScoreTable};

use crate::ports::Store;

/// The high scores of one game, or of all.
pub fn score_tables(store: &dyn Store, game: Option<&str>) -> Vec<ScoreTable> {
    let mut entries = store.list(None);
    entries.retain(|entry| game.is_none_or(|game| entry.header.setup.name() == game));
    scores::tables(&entries, |entry| store.is_sound(entry))
}

/// The unfinished game that was played last.
pub fn latest_unfinished(store: &dyn Store) -> Option<Entry> {
    let mut entries = store.list(None);
    entries.retain(|entry| entry.is_game() && !entry.header.progress.finished);
    entries.sort_unstable_by(|a, b| (b.played, &b.path).cmp(&(a.played, &a.path)));
    entries.into_iter().find(|entry| store.is_sound(entry))
}

/// The games that bear on a game of `setup`, without the damaged ones that would lead its table.
pub(super) fn sound_entries(store: &dyn Store, setup: Setup) -> Vec<Entry> {
    let mut entries = store.list(Some(setup));
    let mut damaged = std::collections::HashSet::new();
    scores::tables(&entries, |entry| {
        let is_sound = entry.header.setup != setup || store.is_sound(entry);
        if !is_sound {
            damaged.insert(entry.path.clone());
        }
        is_sound
    });
    entries.retain(|entry| !damaged.contains(&entry.path));
    entries
}

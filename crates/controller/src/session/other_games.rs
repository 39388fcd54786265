//! The saved games that one game is compared with.

use std::collections::HashSet;
use std::path::Path;

use model::record::Header;
use model::scores::{self, Entry, Standing};

use crate::ports::Store;

/// The saved games that bear on one game, as they were at one moment, without that game itself.
pub(super) struct OtherGames(Vec<Entry>);

impl OtherGames {
    /// A copy of a record has the same header, so only `own_path` tells the game from its copies.
    pub(super) fn read(store: &dyn Store, game: &Header, own_path: Option<&Path>) -> Self {
        let mut entries = store.list(Some(game.setup()));
        entries.retain(|entry| Some(entry.path.as_path()) != own_path);
        Self(entries)
    }

    pub(super) fn had_hints(&self, game: &Header) -> bool {
        scores::had_hints(game, &self.0)
    }

    pub(super) fn had_seen(&self, game: &Header) -> bool {
        scores::was_seen(game, &self.0)
    }

    /// Leaves out those that the scores hold against `game` without any mark in its record.
    pub(super) fn drop_earlier_than(&mut self, game: &Header) {
        self.0.retain(|other| !scores::ranks_as_earlier(&other.header, game));
    }

    /// How `game` stands among them, without the damaged ones that would lead its table.
    pub(super) fn judge(mut self, game: &Header, store: &dyn Store) -> Standing {
        let mut damaged = HashSet::new();
        // Making the tables asks about just those records that would get a row.
        scores::tables(&self.0, |entry| {
            let is_sound = entry.header.setup() != game.setup() || store.is_sound(entry);
            if !is_sound {
                damaged.insert(entry.path.clone());
            }
            is_sound
        });
        self.0.retain(|entry| !damaged.contains(&entry.path));
        Standing::of(game, &self.0)
    }
}

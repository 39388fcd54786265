use std::path::PathBuf;

use crate::record::{Header, Timestamp};

/// A saved game in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What its record says.
    pub header: Header,
    /// Where its record is.
    pub path: PathBuf,
    /// When its record last changed.
    pub played: Timestamp,
}

impl Entry {
    /// False for a record without moves that only notes a hint on its deal.
    pub fn is_game(&self) -> bool {
        let progress = self.header.progress;
        progress.has_moves || progress.used_undo || !progress.used_hints
    }
}

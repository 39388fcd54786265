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
    /// Whether it has had nothing but a hint. That makes a later try a repeat, but is no game to list.
    pub fn is_only_a_hint(&self) -> bool {
        let progress = self.header.progress;
        progress.used_hints && !progress.has_moves && !progress.used_undo
    }
}

//! What a list knows about a saved game, without playing its moves.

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
    /// Whether it is a game to list. A hint alone only makes a later try a repeat, and a sitting's answers
    /// only count for its deck.
    pub fn is_a_game(&self) -> bool {
        let progress = self.header.progress;
        let is_only_a_hint = progress.used_hints && !progress.has_moves && !progress.used_undo;
        !is_only_a_hint && !self.header.is_before_cards()
    }
}

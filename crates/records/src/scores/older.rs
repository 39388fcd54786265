//! The records of older releases do not say whether they are repeats. They keep the rows and the
//! marks that those releases gave them, which followed from the order of their starts.

use std::collections::HashSet;

use super::entry::Entry;

/// Fills in what the finished games among `entries` leave unsaid.
///
/// A later try at a SameGame deal stays unjudged: it may still have its deal's row, but it is no
/// first try.
pub fn judge_older_records(entries: &mut [Entry]) {
    let mut by_start: Vec<_> = entries.iter_mut().collect();
    // The copies of a record share its start, and the one that was left first came first.
    by_start.sort_by_key(|entry| (entry.header.started, entry.played));
    let mut played_deals = HashSet::new();
    let mut hinted_deals = HashSet::new();
    for Entry { header, .. } in by_start {
        let Some(deal) = header.spec.identity() else { continue };
        // It may well have come later, with the clock set back.
        if deal.is_secret() && header.is_repeat() {
            continue;
        }
        let progress = header.progress;
        if progress.finished && header.facts.repeat.is_none() {
            header.progress.used_hints |= hinted_deals.contains(&deal);
            header.facts.repeat = if played_deals.contains(&deal) {
                deal.is_secret().then_some(true)
            } else {
                Some(false)
            };
        }
        if progress.has_moves || progress.used_undo {
            played_deals.insert(deal);
        }
        if progress.used_hints {
            hinted_deals.insert(deal);
        }
    }
}

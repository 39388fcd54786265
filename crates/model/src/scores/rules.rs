//! Which games count, and in what order.

use crate::memory::DeckKind;
use std::collections::HashSet;

use super::Entry;
use crate::record::Header;
use crate::spec::{DealId, Setup};

/// Why a game is not in the score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotCounted {
    /// Its board was given or ordered.
    NoSeed,
    /// It is a memory deal that had been seen before.
    SeenBefore,
    /// It had several players, and so a winner in place of a score.
    Contest,
    /// Its deck was the player's own, and no two of those compare.
    OwnDeck,
}

impl NotCounted {
    /// Why no game of this setup counts, if none does.
    pub fn of(setup: Setup) -> Option<Self> {
        match setup {
            Setup::Memory(setup) if setup.is_contest() => Some(Self::Contest),
            Setup::Memory(setup) if setup.deck == DeckKind::Own => Some(Self::OwnDeck),
            _ => None,
        }
    }
}

/// Whether the player has had a hint on the deal of `game` in any of `others`.
pub fn had_hints(game: &Header, others: &[Entry]) -> bool {
    let deal = game.spec.identity();
    let hinted =
        |other: &Entry| other.header.progress.used_hints && other.header.spec.identity() == deal;
    deal.is_some() && others.iter().any(hinted)
}

/// A finished game that counts.
#[derive(Clone, Copy)]
pub(super) struct Counted<'a> {
    pub(super) entry: &'a Entry,
    pub(super) deal: DealId,
    /// Whether this try or an earlier one had a hint.
    pub(super) hinted: bool,
}

/// The games that count, by setup and then best first. A tie goes to the earlier game.
pub(super) fn ranked(entries: &[Entry]) -> Vec<Counted<'_>> {
    let mut by_start: Vec<_> = entries.iter().collect();
    by_start.sort_unstable_by_key(|&entry| (entry.header.started, &entry.path));
    let (mut seen, mut hinted, mut counted) = (HashSet::new(), HashSet::new(), Vec::new());
    for entry in by_start {
        let Some(deal) = entry.header.spec.identity() else { continue };
        let progress = entry.header.progress;
        if progress.used_hints {
            hinted.insert(deal);
        }
        let was_seen =
            matches!(deal, DealId::Cards(..)) && progress.has_moves && !seen.insert(deal);
        if progress.finished && !was_seen && NotCounted::of(entry.header.setup()).is_none() {
            counted.push(Counted { entry, deal, hinted: hinted.contains(&deal) });
        }
    }
    counted.sort_by_key(|Counted { entry: Entry { header, .. }, hinted, .. }| {
        (header.setup(), *hinted, better_first(header.setup(), header.progress.score))
    });
    counted
}

/// A key that sorts the better score first.
pub(super) fn better_first(setup: Setup, score: i64) -> i64 {
    if setup.counts_turns() { score } else { score.saturating_neg() }
}

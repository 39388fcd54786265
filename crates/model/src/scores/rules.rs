//! Which games count, and in what order.

use std::collections::HashSet;

use super::entry::Entry;
use crate::memory::DeckKind;
use crate::record::Header;
use crate::spec::{DealId, GameSpec, Setup};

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
    /// It was a puzzle, which has a goal in place of a rank.
    Puzzle,
}

impl NotCounted {
    /// Why no game of `spec` counts, if none does.
    pub fn of(spec: GameSpec) -> Option<Self> {
        match spec.setup() {
            Setup::Memory(setup) if setup.is_contest() => Some(Self::Contest),
            Setup::Memory(setup) if setup.deck == DeckKind::Own => Some(Self::OwnDeck),
            _ if spec.puzzle().is_some() => Some(Self::Puzzle),
            _ if spec.origin().seed().is_none() => Some(Self::NoSeed),
            _ => None,
        }
    }
}

/// Whether the player has had a hint on the deal of `game` in any of `others`.
pub fn had_hints(game: &Header, others: &[Entry]) -> bool {
    tries_at(game, others).any(|other| other.progress.used_hints)
}

/// Whether the memory deal or the puzzle of `game` has had a move in any of `others`.
pub fn was_seen(game: &Header, others: &[Entry]) -> bool {
    let is_secret = game.spec.identity().is_some_and(DealId::is_secret);
    is_secret
        && tries_at(game, others).any(|other| other.progress.has_moves || other.progress.used_undo)
}

/// Whether ranking finds by itself that `other` came before `game`, so that `game` needs no mark.
pub fn ranks_as_earlier(other: &Header, game: &Header) -> bool {
    other.started < game.started && !other.facts.seen_before
}

/// Those of `others` that have the deal of `game`.
fn tries_at<'a>(game: &Header, others: &'a [Entry]) -> impl Iterator<Item = &'a Header> {
    let deal = game.spec.identity();
    let headers = others.iter().map(|other| &other.header);
    headers.filter(move |other| deal.is_some() && other.spec.identity() == deal)
}

/// A finished game that counts.
#[derive(Clone, Copy)]
pub(super) struct Counted<'a> {
    pub(super) entry: &'a Entry,
    pub(super) deal: DealId,
    /// Whether this try or an earlier one had a hint.
    pub(super) hinted: bool,
    /// Whether no earlier try at its deal had a move.
    pub(super) is_first_try: bool,
}

/// The games that count, by setup and then best first. A tie goes to the earlier game.
pub(super) fn ranked<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<Counted<'a>> {
    let mut by_start: Vec<_> = entries.into_iter().collect();
    // A game that knew its deal cannot count. Nor can it spoil another, which was judged at its own
    // end: it may well have come later, with the clock set back.
    by_start.retain(|entry| !entry.header.facts.seen_before);
    // The copies of a record share its start, and the one that was left first came first.
    by_start.sort_unstable_by_key(|&entry| (entry.header.started, entry.played, &entry.path));

    let mut played_deals = HashSet::new();
    let mut hinted_deals = HashSet::new();
    let mut counted = Vec::new();
    for entry in by_start {
        let header = &entry.header;
        let Some(deal) = header.spec.identity() else { continue };
        let is_first_try = !played_deals.contains(&deal);
        let was_seen = deal.is_secret() && !is_first_try;
        if header.progress.has_moves || header.progress.used_undo {
            played_deals.insert(deal);
        }
        if header.progress.used_hints {
            hinted_deals.insert(deal);
        }
        if header.progress.finished && !was_seen && NotCounted::of(header.spec).is_none() {
            counted.push(Counted {
                entry,
                deal,
                hinted: hinted_deals.contains(&deal),
                is_first_try,
            });
        }
    }
    counted.sort_by_key(|game| (game.entry.header.setup(), game.hinted, better_first(game.entry)));
    counted
}

/// A key that sorts the better score first.
pub(super) fn better_first(entry: &Entry) -> i64 {
    let score = entry.header.progress.score;
    if entry.header.setup().counts_turns() { score } else { score.saturating_neg() }
}

//! Which games count, and in what order.

use model::memory::DeckKind;

use super::entry::Entry;
use crate::record::Header;
use crate::spec::Setup;

/// Why a game is not in the score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotCounted {
    /// Its board was given or ordered.
    NoSeed,
    /// It is a repeat of a memory deal.
    SeenBefore,
    /// It is not among the saved games.
    NotKept,
    /// It had several players, and so a winner in place of a score.
    Contest,
    /// Its deck was the player's own, and no two of those compare.
    OwnDeck,
    /// It was a puzzle, which has a goal in place of a rank.
    Puzzle,
}

impl NotCounted {
    /// Why `game` does not count, if it does not.
    pub fn of(game: &Header) -> Option<Self> {
        match game.setup() {
            Setup::Memory(setup) if setup.is_contest() => Some(Self::Contest),
            Setup::Memory(setup) if setup.deck == DeckKind::Own => Some(Self::OwnDeck),
            _ if game.spec.puzzle().is_some() => Some(Self::Puzzle),
            _ if game.seed().is_none() => Some(Self::NoSeed),
            Setup::Memory(_) if game.is_repeat() => Some(Self::SeenBefore),
            _ => None,
        }
    }
}

/// What ranks a game below those without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// It took a hint.
    Hints,
    /// Its player knew the deal.
    Repeat,
}

impl Aid {
    /// `None` for a first try without hints.
    pub fn of(game: &Header) -> Option<Self> {
        if game.is_repeat() {
            Some(Self::Repeat)
        } else if game.progress.used_hints {
            Some(Self::Hints)
        } else {
            None
        }
    }
}

/// Whether the player of `game` has had a move or a hint on its deal in any of `others`.
pub fn is_repeat(game: &Header, others: &[Entry]) -> bool {
    let Some(deal) = game.spec.identity() else { return false };
    others.iter().any(|Entry { header: other, .. }| {
        other.spec.identity() == Some(deal)
            && other.is_of(game.facts.player.as_ref())
            && other.progress.is_begun()
    })
}

/// The games that count, by setup and then best first. A tie goes to the earlier game.
pub(crate) fn ranked<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<&'a Entry> {
    let mut games: Vec<_> = entries.into_iter().collect();
    games.retain(|game| game.header.progress.finished && NotCounted::of(&game.header).is_none());
    games.sort_unstable_by_key(|&game| {
        let header = &game.header;
        let merit = (Aid::of(header).is_some(), better_first(header), header.is_repeat());
        (header.setup(), merit, header.started, game.played, &game.path)
    });
    games
}

/// A key that sorts the better score first.
pub(crate) fn better_first(game: &Header) -> i64 {
    let score = game.progress.score;
    if game.setup().counts_turns() { score } else { score.saturating_neg() }
}

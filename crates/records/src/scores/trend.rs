//! Whether the player is getting better: their share of par, over first tries without help.

use super::entry::Entry;
use super::summary::share_of_par;

/// How many games are compared with as many before them.
pub const COMPARED_GAMES: usize = 10;

/// The last first tries at deals of one setup that had neither a hint nor an undo, and whose par is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    /// The share of par of each, from the oldest. 1 is par.
    pub shares: Vec<f64>,
}

/// Some games in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// How many.
    pub games: usize,
    /// Their mean share of par.
    pub share: f64,
}

impl Trend {
    /// `games` are those of one setup that count, in any order.
    pub(crate) fn of(games: &[&Entry]) -> Self {
        let mut unaided: Vec<_> = games
            .iter()
            .map(|game| &game.header)
            .filter(|game| game.facts.repeat == Some(false))
            .filter(|game| !game.progress.used_hints && !game.progress.used_undo)
            .collect();
        unaided.sort_by_key(|header| header.started);
        let latest_first = unaided.into_iter().rev().filter_map(share_of_par);
        let mut shares: Vec<_> = latest_first.take(2 * COMPARED_GAMES).collect();
        shares.reverse();
        Self { shares }
    }

    /// The last [`COMPARED_GAMES`], or all if there are fewer; `None` if there is none.
    pub fn latest(&self) -> Option<Stretch> {
        Stretch::of(&self.shares[self.start_of_latest()..])
    }

    /// Those before them.
    pub fn before(&self) -> Option<Stretch> {
        Stretch::of(&self.shares[..self.start_of_latest()])
    }

    /// Where in `shares` the latest games start.
    pub fn start_of_latest(&self) -> usize {
        self.shares.len().saturating_sub(COMPARED_GAMES)
    }
}

impl Stretch {
    fn of(shares: &[f64]) -> Option<Self> {
        if shares.is_empty() {
            return None;
        }
        let sum: f64 = shares.iter().sum();
        Some(Self { games: shares.len(), share: sum / shares.len() as f64 })
    }
}

//! How one game compares with the others.

use super::rules::ranked;
use super::table::best_tries;
use super::{Entry, NotCounted};
use crate::record::Header;

/// What became of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It leads its table, without hints.
    NewBest,
    /// It has a place among the deals of its setup.
    Ranked {
        /// Its place, from 1.
        rank: usize,
        /// The number of places.
        of: usize,
        /// Whether hints put it below the games without.
        hinted: bool,
    },
    /// Another try at the same deal ranks higher, with this score.
    BetterTry(i64),
    /// It is not in the table.
    NotCounted(NotCounted),
}

/// What the scores say about the game that is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The best score of its setup, this game included.
    pub best: Option<i64>,
    /// `None` until it has been played to its end.
    pub verdict: Option<Verdict>,
}

impl Standing {
    /// Compares `game` with `entries`, of which it is one.
    pub fn of(game: &Header, entries: &[Entry]) -> Self {
        let mut tries = ranked(entries);
        tries.retain(|other| other.entry.header.setup() == game.setup());
        let rows: Vec<_> = best_tries(&tries, |_| true).collect();
        let best =
            rows.first().filter(|row| !row.hinted).map(|row| row.entry.header.progress.score);
        let counted = tries.iter().find(|other| other.entry.header.is_same_game(game));
        let row = counted.and_then(|own| (1..).zip(&rows).find(|(_, row)| row.deal == own.deal));
        let verdict = match row {
            None if let Some(reason) = NotCounted::of(game.setup()) => Verdict::NotCounted(reason),
            None if game.seed().is_none() => Verdict::NotCounted(NotCounted::NoSeed),
            None => Verdict::NotCounted(NotCounted::SeenBefore),
            Some((_, row)) if !row.entry.header.is_same_game(game) => {
                Verdict::BetterTry(row.entry.header.progress.score)
            }
            Some((1, row)) if !row.hinted => Verdict::NewBest,
            Some((rank, row)) => Verdict::Ranked { rank, of: rows.len(), hinted: row.hinted },
        };
        Self {
            best,
            verdict: (game.progress.finished && game.progress.has_moves).then_some(verdict),
        }
    }
}

/// The fewest turns in one run of memory games that keeps no records, such as a piped one.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunBest(Option<i64>);

impl RunBest {
    /// Whether no game has been added.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Adds a game, and tells how it stands. Only a strictly better game is a new best.
    pub fn add(&mut self, turns: usize) -> Standing {
        let turns = i64::try_from(turns).unwrap_or(i64::MAX);
        let is_best = self.0.is_none_or(|best| turns < best);
        if is_best {
            self.0 = Some(turns);
        }
        Standing { best: self.0, verdict: is_best.then_some(Verdict::NewBest) }
    }
}

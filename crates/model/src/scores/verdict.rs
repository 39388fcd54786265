//! How one game compares with the others.

use std::path::PathBuf;
use std::ptr;

use super::entry::Entry;
use super::rules::{Counted, NotCounted, better_first, ranked};
use super::table::best_tries;
use crate::record::{Header, Timestamp};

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
    /// Another try at the same deal ranks higher with this lower score, because it had no hints.
    TryWithoutHints(i64),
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
    /// Compares `game` with `others`, among which it is not.
    pub fn of(game: &Header, others: &[Entry]) -> Self {
        // It is the last to have been played, whatever the clock says.
        let own = Entry { header: game.clone(), path: PathBuf::new(), played: Timestamp::MAX };
        let played = game.progress.has_moves.then_some(&own);
        let mut tries = ranked(others.iter().chain(played));
        tries.retain(|other| other.entry.header.setup() == game.setup());
        let rows = best_tries(&tries, usize::MAX, |_| true);

        let leader = rows.first().filter(|row| !row.hinted);
        let best = leader.map(|row| row.entry.header.progress.score);
        let is_over = game.progress.finished && game.progress.has_moves;
        let verdict = is_over.then(|| verdict(&own, &tries, &rows));
        Self { best, verdict }
    }
}

/// `tries` are the games of its setup that count, and `rows` are the best try at each deal.
fn verdict(own: &Entry, tries: &[Counted], rows: &[Counted]) -> Verdict {
    if let Some(reason) = NotCounted::of(own.header.spec) {
        return Verdict::NotCounted(reason);
    }
    let Some(counted) = tries.iter().find(|other| ptr::eq(other.entry, own)) else {
        return Verdict::NotCounted(NotCounted::SeenBefore);
    };
    // Every deal with a try that counts has a row.
    let index = rows.iter().position(|row| row.deal == counted.deal).unwrap_or_default();

    let row = rows[index];
    // Undoing and redoing the last move leaves the row with the first record of the same game.
    let is_same_end = row.entry.header.game_id() == own.header.game_id()
        && row.entry.header.progress.score == own.header.progress.score;
    if !is_same_end {
        let score = row.entry.header.progress.score;
        if better_first(own) < better_first(row.entry) {
            Verdict::TryWithoutHints(score)
        } else {
            Verdict::BetterTry(score)
        }
    } else if index == 0 && !row.hinted {
        Verdict::NewBest
    } else {
        Verdict::Ranked { rank: index + 1, of: rows.len(), hinted: row.hinted }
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

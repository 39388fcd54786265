//! How a game ranks among the other games of its setup.

use std::ptr;

use super::Entry;
use super::table::{Aid, NotCounted, TABLE_ROWS, best_score, ranked, rows};
use crate::record::Header;

/// What the scores say about the game that is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The best score of its setup, this game included.
    pub best: Option<i64>,
    /// `None` until it has been played to its end.
    pub verdict: Option<Verdict>,
}

impl Standing {
    /// Compares `own` with `others`, among which it is not. `is_sound` is as for
    /// [`tables`](super::tables).
    pub fn of(own: &Entry, others: &[Entry], mut is_sound: impl FnMut(&Entry) -> bool) -> Self {
        let game = &own.header;
        let is_over = game.progress.finished && game.progress.has_moves;
        let rivals = others.iter().filter(|other| other.header.setup() == game.setup());
        let games = ranked(rivals.chain(is_over.then_some(own)));
        // Replaying every record would take too long, so only those that lead the table are checked.
        let mut checked = 0;
        let is_listed = |other: &Entry| {
            checked += 1;
            checked > TABLE_ROWS || ptr::eq(other, own) || is_sound(other)
        };
        let rows: Vec<_> = rows(&games, is_listed).collect();
        Self {
            best: best_score(rows.first().copied()),
            verdict: is_over.then(|| verdict(own, &rows)),
        }
    }

    /// The standing of a game that has just ended. If it leads its table, that is a new best.
    #[must_use]
    pub fn as_news(self) -> Self {
        match self.verdict {
            Some(Verdict::Ranked { rank: 1, aid: None, .. }) => {
                Self { verdict: Some(Verdict::NewBest), ..self }
            }
            _ => self,
        }
    }

    /// Whether the game has ended, and is not among the saved games.
    pub fn is_not_kept(self) -> bool {
        self.verdict == Some(Verdict::NotCounted(NotCounted::NotKept))
    }
}

/// What became of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has just taken the lead of its table, as a first try without hints.
    NewBest,
    /// It has a place in the table of its setup.
    Ranked {
        /// Its place, from 1.
        rank: usize,
        /// The number of places.
        of: usize,
        /// What put it below the others, if anything did.
        aid: Option<Aid>,
    },
    /// It has no row, because its player's other try at the deal has one with this score.
    BetterTry(i64),
    /// It is not in the table.
    NotCounted(NotCounted),
}

fn verdict(own: &Entry, rows: &[&Entry]) -> Verdict {
    let game = &own.header;
    if let Some(reason) = NotCounted::of(game) {
        return Verdict::NotCounted(reason);
    }
    let aid = Aid::of(game);
    match rows.iter().position(|&row| ptr::eq(row, own)) {
        Some(index) => Verdict::Ranked { rank: index + 1, of: rows.len(), aid },
        None => {
            let tries =
                rows.iter().map(|row| &row.header).filter(|row| is_same_deal_and_player(row, game));
            Verdict::BetterTry(tries.map(|row| row.progress.score).max().unwrap_or_default())
        }
    }
}

fn is_same_deal_and_player(one: &Header, other: &Header) -> bool {
    one.seed() == other.seed() && one.facts.player == other.facts.player
}

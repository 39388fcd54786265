//! What the end of a learning game tells.

use decks::PairKey;
use model::memory::{MemoryGame, Pair};

use super::decks::DeckProgress;
use super::lesson::Mark;
use super::schedule::Schedule;

/// When a pair is to be played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comeback {
    /// It is due, and the next game has it.
    NextGame,
    /// It is due, but the next game has no room for it.
    Waiting,
    /// It is due in so many days, which is at least one.
    InDays(i32),
}

/// One pair of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairReport {
    /// Its faces.
    pub pair: Pair,
    /// How the player did.
    pub mark: Mark,
    /// What follows from that.
    pub comeback: Comeback,
}

/// What was learned in a game, and what comes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Every pair, with the missed ones first.
    pub pairs: Vec<PairReport>,
    /// The whole deck, with this game.
    pub deck: DeckProgress,
    /// Whether the game is among the saved ones. If not, only this run knows of it.
    pub is_kept: bool,
}

/// `schedule` includes the lesson of `game`, and `next` are the pairs of the game after it.
pub(crate) fn pair_reports(
    game: &MemoryGame,
    schedule: &Schedule,
    next: &[Pair],
) -> Vec<PairReport> {
    let next: Vec<_> = next.iter().map(PairKey::of).collect();
    let mut reports = Vec::new();
    for result in game.pair_results() {
        let key = PairKey::of(result.pair);
        let Some(mark) = Mark::of(&result, game) else { continue };
        let Some(place) = schedule.place(&key) else { continue };
        let comeback = if !schedule.is_due(place) {
            Comeback::InDays((place.due - schedule.today).get_days())
        } else if next.contains(&key) {
            Comeback::NextGame
        } else {
            Comeback::Waiting
        };
        reports.push(PairReport { pair: result.pair.clone(), mark, comeback });
    }
    reports.sort_by(|a, b| (a.mark, &a.pair).cmp(&(b.mark, &b.pair)));
    reports
}

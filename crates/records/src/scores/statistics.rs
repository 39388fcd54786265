//! How much each setup has been played, and how well.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::entry::Entry;
use super::rules::{Aid, ranked};
use super::table::best_score;
use super::trend::Trend;
use crate::record::{Header, Progress};
use crate::spec::Setup;

/// The games of one setup.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// What they have in common.
    pub setup: Setup,
    /// How many were started.
    pub played: usize,
    /// How many were played to their end.
    pub finished: usize,
    /// The best score, by the rules of the score table.
    pub best: Option<i64>,
    /// The mean score of the finished games. A contest has no score.
    pub mean: Option<f64>,
    /// The shortest time for a game of memory or a cleared board, among the games that could be the best.
    pub best_time: Option<Duration>,
    /// How the last first tries went.
    pub trend: Trend,
}

/// The statistics of one player's `entries`, for every setup that has a game other than a puzzle. `is_sound` is as for
/// [`tables`](super::tables).
pub fn statistics(entries: &[Entry], mut is_sound: impl FnMut(&Entry) -> bool) -> Vec<Statistics> {
    let counted = ranked(entries);

    let mut records: Vec<_> = entries.iter().filter(|entry| !entry.is_only_a_hint()).collect();
    records.retain(|entry| entry.header.spec.puzzle().is_none());
    records
        .sort_unstable_by_key(|&entry| (entry.header.setup(), entry.header.started, &entry.path));
    let headers: Vec<_> = records.into_iter().map(|entry| &entry.header).collect();
    let setups = headers.chunk_by(|a, b| a.setup() == b.setup());
    setups.map(|headers| Statistics::of(headers, &counted, &mut is_sound)).collect()
}

impl Statistics {
    /// `headers` are those of one setup, from the oldest.
    fn of(
        headers: &[&Header],
        counted: &[&Entry],
        mut is_sound: impl FnMut(&Entry) -> bool,
    ) -> Self {
        let setup = headers[0].setup();
        let counted = of_setup(setup, counted);
        let games = games(headers);
        let finished: Vec<_> = games.iter().filter(|game| game.finished).collect();
        let mut scores = Vec::new();
        if !setup.is_contest() {
            scores.extend(finished.iter().map(|game| game.score));
        }
        Self {
            setup,
            played: games.len(),
            finished: finished.len(),
            best: best_score(counted.iter().copied().find(|game| is_sound(game))),
            mean: mean(&scores),
            best_time: best_time(counted),
            trend: Trend::of(counted),
        }
    }
}

/// How far each game got, from the oldest. A game with several records counts once, by its last end.
fn games(headers: &[&Header]) -> Vec<Progress> {
    let continuations = headers.iter().filter(|header| header.facts.continues.is_some());
    let continued: HashSet<_> = continuations.map(|header| header.game_id()).collect();

    let mut games: Vec<Progress> = Vec::new();
    let mut places = HashMap::new();
    for header in headers {
        let id = header.game_id();
        if let Some(&place) = places.get(&id) {
            if header.progress.finished {
                games[place] = header.progress;
            }
            continue;
        }
        if continued.contains(&id) {
            places.insert(id, games.len());
        }
        games.push(header.progress);
    }
    games
}

/// The part of `counted`, which is sorted by setup, that has `setup`.
fn of_setup<'a, 'e>(setup: Setup, counted: &'a [&'e Entry]) -> &'a [&'e Entry] {
    let start = counted.partition_point(|game| game.header.setup() < setup);
    let end = counted.partition_point(|game| game.header.setup() <= setup);
    &counted[start..end]
}

fn best_time(games: &[&Entry]) -> Option<Duration> {
    let unaided = games.iter().map(|game| &game.header).filter(|game| Aid::of(game).is_none());
    // A quick game of SameGame that leaves pieces is no feat.
    let won = unaided.filter(|game| game.setup().counts_turns() || game.facts.cleared);
    won.filter_map(|game| game.facts.time).min()
}

fn mean(scores: &[i64]) -> Option<f64> {
    if scores.is_empty() {
        return None;
    }
    let sum: f64 = scores.iter().map(|&score| score as f64).sum();
    Some(sum / scores.len() as f64)
}

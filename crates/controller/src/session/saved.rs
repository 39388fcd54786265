//! Questions about the saved games. A record is replayed before it is shown as a score or opened.

use std::collections::HashSet;

use model::puzzles::LadderProgress;
use model::record::Header;
use model::scores::{self, Calendar, Entry, ScoreTable, Statistics, Streak};

use crate::ports::{Ports, Store};

/// The entries of the game with this name, or all of them.
fn of_game(mut entries: Vec<Entry>, game: Option<&str>) -> Vec<Entry> {
    if let Some(game) = game {
        entries.retain(|entry| entry.header.setup().name() == game);
    }
    entries
}

/// The high scores of one game, or of all.
pub fn score_tables(store: &dyn Store, game: Option<&str>) -> Vec<ScoreTable> {
    let entries = of_game(store.list(None), game);
    scores::tables(&entries, |entry| store.is_sound(entry))
}

/// The streak, to which every game counts, and the statistics of one game or of all.
pub fn statistics(ports: &Ports, game: Option<&str>) -> (Streak, Vec<Statistics>) {
    let entries = ports.store.list(None);
    let streak = Streak::of(&entries, (ports.now)(), &(ports.zone)());
    let setups = scores::statistics(&of_game(entries, game), |entry| ports.store.is_sound(entry));
    (streak, setups)
}

/// The saved games of one game or of all, from the one that was played last.
pub fn games(store: &dyn Store, game: Option<&str>) -> Vec<Entry> {
    let mut entries = of_game(store.list(None), game);
    entries.retain(|entry| !entry.only_notes_a_hint());
    entries.sort_unstable_by(|a, b| b.played.cmp(&a.played).then_with(|| b.path.cmp(&a.path)));
    entries
}

/// The first of `games` that `suits` and can be opened.
fn first_sound<'a>(
    store: &dyn Store,
    games: &'a [Entry],
    suits: impl Fn(&Header) -> bool,
) -> Option<&'a Entry> {
    games.iter().find(|entry| suits(&entry.header) && store.is_sound(entry))
}

/// The game that a bare `resume` goes on with.
pub(super) fn to_resume<'a>(store: &dyn Store, games: &'a [Entry]) -> Option<&'a Entry> {
    let mut puzzles_seen = HashSet::new();
    for entry in games {
        // Another try at a puzzle gives up the one before it.
        if let Some(puzzle) = entry.header.spec.puzzle()
            && !puzzles_seen.insert(puzzle.number)
        {
            continue;
        }
        if !entry.header.progress.finished && store.is_sound(entry) {
            return Some(entry);
        }
    }
    None
}

/// What the menu shows of the saved games.
#[derive(Debug)]
pub struct Overview {
    /// The game to go on with.
    pub unfinished: Option<Header>,
    /// The daily deals.
    pub calendar: Calendar,
    /// What is solved.
    pub puzzles: LadderProgress,
}

/// It reads the records once for all of that.
pub fn overview(ports: &Ports) -> Overview {
    let store = &*ports.store;
    let games = games(store, None);
    Overview {
        unfinished: to_resume(store, &games).map(|game| game.header.clone()),
        calendar: calendar_of(&games, ports),
        puzzles: LadderProgress::of(&games, |entry| store.is_sound(entry)),
    }
}

/// The daily deals that have been played.
pub fn calendar(ports: &Ports) -> Calendar {
    calendar_of(&ports.store.list(None), ports)
}

fn calendar_of(entries: &[Entry], ports: &Ports) -> Calendar {
    Calendar::of(entries, (ports.now)(), &(ports.zone)())
}

/// The game that a bare `replay` shows.
pub fn to_replay(store: &dyn Store) -> Option<Entry> {
    first_sound(store, &games(store, None), |game| game.progress.has_moves).cloned()
}

/// The game that a bare `review` takes among those that `suit`: a finished one, if there is any.
pub(super) fn to_review(store: &dyn Store, suits: impl Fn(&Header) -> bool) -> Option<Entry> {
    let mut games = games(store, None);
    games.retain(|game| game.header.progress.has_moves && suits(&game.header));
    let finished = first_sound(store, &games, |game| game.progress.finished);
    finished.or_else(|| first_sound(store, &games, |_| true)).cloned()
}

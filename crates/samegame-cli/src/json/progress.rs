//! How far a player has come: the statistics, the decks and the puzzles.

use records::learning::DeckProgress;
use records::puzzles::{self, LadderProgress, PuzzleState};
use records::scores::{Statistics, Streak};
use scene::messages::learning::deck_name;
use scene::messages::puzzles::idea;
use serde::Serialize;

use super::games::Setup;
use super::{rows, seconds};

#[derive(Serialize)]
pub(crate) struct Stats {
    daily: Daily,
    setups: Vec<SetupStats>,
    decks: Vec<Deck>,
}

impl Stats {
    pub(crate) fn of(daily: Streak, setups: &[Statistics], decks: &[DeckProgress]) -> Self {
        Self {
            daily: Daily { streak: daily.days, longest: daily.longest },
            setups: setups.iter().map(SetupStats::of).collect(),
            decks: decks.iter().map(Deck::of).collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Daily {
    streak: usize,
    longest: usize,
}

#[derive(Serialize)]
pub(crate) struct SetupStats {
    #[serde(flatten)]
    setup: Setup,
    played: usize,
    finished: usize,
    best: Option<i64>,
    mean: Option<f64>,
    best_seconds: Option<f64>,
    share_of_par: ShareOfPar,
}

impl SetupStats {
    fn of(statistics: &Statistics) -> Self {
        let trend = &statistics.trend;
        Self {
            setup: Setup::of(statistics.setup),
            played: statistics.played,
            finished: statistics.finished,
            best: statistics.best,
            mean: statistics.mean,
            best_seconds: statistics.best_time.map(seconds),
            share_of_par: ShareOfPar {
                recent: trend.shares.clone(),
                last_ten: trend.latest().map(|games| games.share),
                ten_before: trend.before().map(|games| games.share),
            },
        }
    }
}

#[derive(Serialize)]
pub(crate) struct ShareOfPar {
    recent: Vec<f64>,
    last_ten: Option<f64>,
    ten_before: Option<f64>,
}

#[derive(Serialize)]
pub(crate) struct Deck {
    name: String,
    file: String,
    pairs: Option<usize>,
    seen: usize,
    learned: usize,
    due: usize,
}

impl Deck {
    fn of(deck: &DeckProgress) -> Self {
        Self {
            name: deck_name(&deck.file),
            file: deck.file.path.clone(),
            pairs: deck.pairs.clone().ok(),
            seen: deck.counts.seen,
            learned: deck.counts.learned,
            due: deck.counts.due,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Puzzle {
    number: usize,
    chapter: &'static str,
    idea: &'static str,
    game: &'static str,
    swaps: Option<u32>,
    board: Vec<String>,
    goal: i64,
    solved: bool,
    first_try: bool,
}

impl Puzzle {
    pub(crate) fn of(puzzle: &puzzles::Puzzle, progress: &LadderProgress) -> Self {
        let state = progress.state(puzzle);
        Self {
            number: puzzle.number,
            chapter: puzzle.chapter.name(),
            idea: idea(puzzle.chapter),
            game: puzzle.setup.game_type.name(),
            swaps: puzzle.setup.swaps,
            board: rows(&puzzle.board),
            goal: puzzle.goal,
            solved: state.is_solved(),
            first_try: state == PuzzleState::FirstTry,
        }
    }
}

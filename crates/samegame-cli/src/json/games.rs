//! Saved games: their setups, scores and states.

use model::memory::{MemoryGame, Pick, Table};
use model::{History, SameGameModel};
use records::record::{Header, Replayed, date};
use records::scores::{self, DayResult, Entry};
use records::spec;
use serde::Serialize;
use view::messages::memory::typed;

use super::{rows, seconds};

#[derive(Serialize)]
pub(crate) struct Setup {
    game: &'static str,
    rows: usize,
    cols: usize,
    swaps: Option<u32>,
    colors: Option<usize>,
    clearable: bool,
    first_card: Option<&'static str>,
    /// Only memory has these keys, and only with several players or a deck other than numbers.
    #[serde(flatten)]
    deck_and_players: Option<DeckAndPlayers>,
}

#[derive(Serialize)]
pub(crate) struct DeckAndPlayers {
    deck: &'static str,
    people: usize,
    computer: Option<&'static str>,
}

impl Setup {
    pub(crate) fn of(setup: spec::Setup) -> Self {
        let samegame = setup.samegame();
        let memory = setup.memory();
        Self {
            game: setup.name(),
            rows: setup.size().rows(),
            cols: setup.size().cols(),
            swaps: samegame.and_then(|setup| setup.swaps),
            colors: samegame.map(|setup| setup.colors.count()),
            clearable: samegame.is_some_and(|setup| setup.clearable),
            first_card: memory.map(|setup| setup.first_card.name()),
            deck_and_players: memory.filter(|setup| !setup.is_plain()).map(|setup| {
                DeckAndPlayers {
                    deck: setup.deck.name(),
                    people: setup.people,
                    computer: setup.computer.map(|level| level.name()),
                }
            }),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Score {
    score: i64,
    /// The date of the start, in UTC.
    date: String,
    seed: Option<u64>,
    undo: bool,
    hints: bool,
    repeat: bool,
    par: Option<i64>,
    seconds: Option<f64>,
    player: Option<String>,
}

impl Score {
    fn of(game: &Header) -> Self {
        Self {
            score: game.progress.score,
            date: date(game.started).to_string(),
            seed: game.seed(),
            undo: game.progress.used_undo,
            hints: game.progress.used_hints,
            repeat: game.is_repeat(),
            par: game.facts.par,
            seconds: game.facts.time.map(seconds),
            player: game.facts.player.as_ref().map(ToString::to_string),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Game {
    #[serde(flatten)]
    setup: Setup,
    #[serde(flatten)]
    score: Score,
    finished: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    late: Option<bool>,
}

impl Game {
    pub(crate) fn of(game: &Header) -> Self {
        Self {
            setup: Setup::of(game.setup()),
            score: Score::of(game),
            finished: game.progress.finished,
            puzzle: game.spec.puzzle().map(|puzzle| puzzle.number),
            day: game.day().map(|day| day.date.to_string()),
            late: game.day().map(|day| day.is_late),
        }
    }
}

/// A score or a game, with the path of its record.
#[derive(Serialize)]
pub(crate) struct Saved<T> {
    #[serde(flatten)]
    keys: T,
    record: String,
}

impl Saved<Game> {
    pub(crate) fn game(entry: &Entry) -> Self {
        Self { keys: Game::of(&entry.header), record: entry.path.to_string_lossy().into() }
    }
}

#[derive(Serialize)]
pub(crate) struct ScoreTable {
    #[serde(flatten)]
    setup: Setup,
    scores: Vec<Saved<Score>>,
}

impl ScoreTable {
    pub(crate) fn of(table: &scores::ScoreTable) -> Self {
        let row = |row: &Entry| Saved {
            keys: Score::of(&row.header),
            record: row.path.to_string_lossy().into(),
        };
        Self { setup: Setup::of(table.setup), scores: table.rows.iter().map(row).collect() }
    }
}

#[derive(Serialize)]
pub(crate) struct Day {
    #[serde(flatten)]
    game: Game,
    stars: Option<u8>,
}

impl Day {
    pub(crate) fn of(result: DayResult) -> Self {
        Self { game: Game::of(result.header), stars: result.stars }
    }
}

/// A state of SameGame.
#[derive(Serialize)]
pub(crate) struct Pieces {
    r#move: Option<String>,
    board: Vec<String>,
    score: i64,
    swaps_left: Option<u32>,
}

impl Pieces {
    pub(crate) fn of(game: &dyn SameGameModel, step: Option<Replayed<History>>) -> Self {
        Self {
            r#move: step.map(|step| step.action.to_string()),
            board: rows(&game.board()),
            score: game.score(),
            swaps_left: game.swaps_left(),
        }
    }
}

/// A state of memory. It holds only what could be seen.
#[derive(Serialize)]
pub(crate) struct Cards {
    r#move: Option<String>,
    r#match: Option<bool>,
    board: Vec<Vec<Option<String>>>,
    score: usize,
    players: Option<Vec<Player>>,
}

impl Cards {
    pub(crate) fn of(game: &MemoryGame, step: Option<Replayed<MemoryGame>>) -> Self {
        let table = game.table();
        let cards: Vec<_> =
            table.size().positions().map(|at| table.label(at).map(String::from)).collect();
        let second_card =
            step.as_ref().map(|step| step.outcome).filter(|&pick| pick != Pick::First);
        Self {
            r#move: step.map(|step| typed(step.action)),
            r#match: second_card.map(|pick| pick == Pick::Match),
            board: cards.chunks(table.size().cols()).map(Vec::from).collect(),
            score: table.turns(),
            players: Player::all(&table),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Player {
    name: String,
    pairs: usize,
}

impl Player {
    /// The players of a contest, or `None` if one person plays alone.
    pub(super) fn all(table: &Table) -> Option<Vec<Self>> {
        let players = table.players()?;
        let seats = players.names().iter().cloned().zip(players.pairs());
        Some(seats.map(|(name, pairs)| Self { name, pairs }).collect())
    }
}

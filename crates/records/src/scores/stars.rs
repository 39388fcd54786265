//! How a finished game went against par, in stars.

use model::SameGameState;
use model::memory::{MemoryGame, perfect_turns};

use crate::puzzles::PuzzleEnd;
use crate::record::Header;
use crate::spec::Setup;

/// The most stars that a game can earn. Finishing it earns the first.
pub const MAX_STARS: u8 = 3;

/// How a finished game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The game, its deal and its score.
    pub header: Header,
    /// `None` until par is known, and for a contest or a puzzle.
    pub stars: Option<u8>,
    /// Whether the board was cleared, and not by a computer that won. A puzzle is won by its goal.
    pub is_won: bool,
}

impl Summary {
    /// The stars go by the par in `header`, or else by `reviewed_par`.
    pub fn of_samegame(
        header: Header,
        game: &dyn SameGameState,
        reviewed_par: Option<i64>,
    ) -> Self {
        if let Some(end) = PuzzleEnd::of(&header) {
            return Self { header, stars: None, is_won: end.is_solved() };
        }
        let score = header.progress.score as f64;
        let par = header.facts.par.or(reviewed_par);
        let stars = par.map(|par| stars(header.setup(), score, par as f64));
        let is_won = game.size().positions().all(|at| game.piece_at(at).is_none());
        Self { header, stars, is_won }
    }

    /// Par is the mean number of turns that perfect memory takes.
    pub fn of_memory(header: Header, game: &MemoryGame) -> Self {
        let table = game.table();
        if let Some(players) = table.players() {
            let is_won = players.leader().is_some_and(|leader| !players.is_computer(leader));
            return Self { header, stars: None, is_won };
        }
        Self { stars: stars_of(&header), header, is_won: true }
    }

    /// Whether a game of SameGame has ended above the par that it was played for.
    pub fn beats_par(&self) -> bool {
        self.header.facts.par.is_some_and(|par| self.header.progress.score > par)
    }
}

/// The stars of a saved game; `None` if it is unfinished or a contest, or its record has no par.
pub fn stars_of(game: &Header) -> Option<u8> {
    let (part, whole) = against_par(game)?;
    Some(stars(game.setup(), part, whole))
}

/// How near to par a saved game came, where 1 is par. A score below zero came nowhere near.
pub(crate) fn share_of_par(game: &Header) -> Option<f64> {
    let (part, whole) = against_par(game)?;
    (whole > 0.0).then(|| (part / whole).max(0.0))
}

/// The part and the whole that make the share of par of a finished game.
fn against_par(game: &Header) -> Option<(f64, f64)> {
    // The cards of a learning game grade nothing.
    if !game.progress.finished || game.facts.learning.is_some() {
        return None;
    }
    let score = game.progress.score as f64;
    match game.setup() {
        Setup::SameGame(_) => Some((score, game.facts.par? as f64)),
        Setup::Memory(setup) if setup.is_contest() => None,
        // Fewer turns are better, so the share is par over the player's turns.
        Setup::Memory(setup) => {
            Some((perfect_turns(setup.size.cells() / 2, setup.first_card), score))
        }
    }
}

/// The stars for reaching `part` of `whole`. The thresholds come from `cargo bench --bench stars`.
fn stars(setup: Setup, part: f64, whole: f64) -> u8 {
    if part >= whole {
        return MAX_STARS;
    }
    let [for_two, for_three] = match setup {
        // Squared points spread the scores far more widely.
        Setup::SameGame(setup) if setup.game_type.rewards_large_blocks() => [0.35, 0.7],
        _ => [0.65, 0.9],
    };
    if whole <= 0.0 || part < for_two * whole {
        1
    } else if part < for_three * whole {
        2
    } else {
        MAX_STARS
    }
}

/// What a game of SameGame has to play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub score: i64,
    /// Whether the review has settled par. Until then it may rise.
    pub is_final: bool,
    /// The next number of stars, and the least score that earns it.
    pub next_stars: Option<(u8, i64)>,
}

impl Par {
    /// The stars go by `par`, however the review may raise it.
    pub fn new(setup: Setup, score: i64, par: i64, reviewed_par: Option<i64>) -> Self {
        let stars_for = |score: i64| stars(setup, score as f64, par as f64);
        let now = stars_for(score);
        // More points never earn fewer stars, so halving finds the least that earn more.
        let (mut too_low, mut enough) = (score, par);
        while enough - too_low > 1 {
            let middle = too_low.midpoint(enough);
            if stars_for(middle) > now {
                enough = middle;
            } else {
                too_low = middle;
            }
        }
        Self {
            score: reviewed_par.unwrap_or(par),
            is_final: reviewed_par.is_some(),
            next_stars: (now < MAX_STARS).then(|| (stars_for(enough), enough)),
        }
    }
}

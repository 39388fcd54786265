//! How a finished game went: its stars against par.

use crate::SameGameState;
use crate::memory::{MemoryGame, perfect_turns};
use crate::puzzles::PuzzleEnd;
use crate::record::Header;
use crate::spec::Setup;

/// Finishing a game earns the first of them.
pub const MAX_STARS: u8 = 3;

/// A finished game.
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
    /// `par` is the solver's score on the deal.
    pub fn of_samegame(header: Header, game: &dyn SameGameState, par: Option<i64>) -> Self {
        if let Some(end) = PuzzleEnd::of(&header) {
            return Self { header, stars: None, is_won: end.is_solved() };
        }
        let score = header.progress.score as f64;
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
        let par = perfect_turns(table.deck().len(), table.first_card());
        // Fewer turns are better, so the share is par over the player's turns.
        let stars = stars(header.setup(), par, table.turns() as f64);
        Self { header, stars: Some(stars), is_won: true }
    }
}

/// The stars for `part` of `whole`. `cargo bench --bench stars` measures what the shares rest on.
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

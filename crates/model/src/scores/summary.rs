//! How a finished game went: its stars against par.

use crate::SameGameState;
use crate::memory::{MemoryGame, perfect_turns};
use crate::record::{Header, Setup};

/// Finishing a game earns the first of them.
pub const MAX_STARS: u8 = 3;

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The game, its deal and its score.
    pub header: Header,
    /// `None` until par is known, and for a contest.
    pub stars: Option<u8>,
    /// Whether the board was cleared, and not by a computer that won.
    pub is_won: bool,
}

impl Summary {
    /// `par` is the solver's score on the deal.
    pub fn of_samegame(header: Header, game: &dyn SameGameState, par: Option<i64>) -> Self {
        let stars = par.map(|par| stars(header.setup(), header.progress.score as f64, par as f64));
        Self {
            header,
            stars,
            is_won: game.size().positions().all(|at| game.piece_at(at).is_none()),
        }
    }

    /// Par is the mean number of turns that perfect memory takes.
    pub fn of_memory(header: Header, game: &MemoryGame) -> Self {
        let table = game.table();
        let (par, turns) =
            (perfect_turns(table.deck().len(), table.first_card()), table.turns() as f64);
        let players = table.players();
        Self {
            header,
            stars: players.is_none().then(|| stars(header.setup(), par, turns)),
            is_won: players.is_none_or(|players| {
                players.leader().is_some_and(|leader| !players.is_computer(leader))
            }),
        }
    }
}

/// The stars for `part` of `whole`. `cargo bench --bench stars` measures what the shares rest on.
fn stars(setup: Setup, part: f64, whole: f64) -> u8 {
    let shares = match setup {
        // Squared points spread the scores far more widely.
        Setup::SameGame(setup) if setup.game_type.rewards_large_blocks() => [0.35, 0.7],
        _ => [0.65, 0.9],
    };
    let is_reached = |share: &f64| part >= whole || (whole > 0.0 && part >= share * whole);
    1 + shares.into_iter().filter(is_reached).count() as u8
}

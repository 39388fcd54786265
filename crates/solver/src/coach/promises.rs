//! The whole games that hints and reviews have named, so that no later hint promises less.

use std::sync::{Mutex, PoisonError};

use model::{Board, History, Move, Plan};

use crate::Goal;
use crate::playout::Playout;
use crate::review::is_same_position;

/// They are forgotten when another deal is asked about.
#[derive(Debug, Default)]
pub(super) struct Promises(Mutex<Promised>);

#[derive(Debug, Default)]
struct Promised {
    deal: Option<Deal>,
    games: Vec<Game>,
}

#[derive(Debug, PartialEq, Eq)]
struct Deal {
    board: Board,
    swaps: Option<u32>,
}

/// A game from the start of the deal to its end.
#[derive(Debug)]
struct Game {
    plan: Plan,
    clears: bool,
}

impl Promises {
    /// Returns the best way known to go on after the first `played` moves of `history`, which may
    /// be `plan`, and remembers it.
    pub(super) fn keep(&self, goal: Goal, history: &History, played: usize, plan: &Plan) -> Plan {
        let played_moves = &history.moves()[..played];
        let end = Playout::new(history.game_after(played)).followed_by(plan.moves());
        let new = Game {
            plan: Plan::new([played_moves, plan.moves()].concat(), plan.score()),
            clears: end.is_cleared(),
        };
        let start = history.game_after(0);
        let deal = Some(Deal { board: start.board(), swaps: start.swaps_left() });

        let mut promised = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if promised.deal != deal {
            *promised = Promised { deal, games: Vec::new() };
        }
        let merit = |game: &Game| goal.merit(game.plan.score(), game.clears);
        let rivals = promised.games.iter().filter(|known| {
            merit(known) >= merit(&new) && passes_through(history, &known.plan, played_moves)
        });
        if let Some(known) = rivals.max_by_key(|known| merit(known)) {
            return Plan::new(known.plan.moves()[played..].to_vec(), known.plan.score());
        }
        promised.games.push(new);
        plan.clone()
    }
}

/// Compares positions and not moves, because a player may name a block by any of its pieces.
fn passes_through(history: &History, game: &Plan, played: &[Move]) -> bool {
    let Some(moves) = game.moves().get(..played.len()) else { return false };
    if moves == played {
        return true;
    }
    let reached = Playout::new(history.game_after(0)).followed_by(moves);
    is_same_position(&*reached.game, &*history.game_after(played.len()))
}

//! A copy of the game and the moves played on it. Every score that the solver reports comes from
//! here.

use model::{Move, SameGameModel};

#[derive(Clone)]
pub(crate) struct Playout {
    pub game: Box<dyn SameGameModel>,
    pub moves: Vec<Move>,
}

impl Playout {
    pub(crate) fn new(game: Box<dyn SameGameModel>) -> Self {
        Self { game, moves: Vec::new() }
    }

    /// Tells whether the move was legal.
    pub(crate) fn play(&mut self, action: Move) -> bool {
        let is_legal = self.game.play(action).is_ok();
        if is_legal {
            self.moves.push(action);
        }
        is_legal
    }

    /// This line, and then `moves` until the game refuses one.
    pub(crate) fn followed_by(&self, moves: &[Move]) -> Self {
        let mut line = self.clone();
        for &action in moves {
            if !line.play(action) {
                break;
            }
        }
        line
    }

    pub(crate) fn pieces_left(&self) -> usize {
        self.game.size().positions().filter(|&at| self.game.piece_at(at).is_some()).count()
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.game.size().positions().all(|at| self.game.piece_at(at).is_none())
    }

    pub(crate) fn has_swaps(&self) -> bool {
        self.game.swaps_left().is_some_and(|swaps| swaps > 0) && !self.game.is_game_over()
    }
}

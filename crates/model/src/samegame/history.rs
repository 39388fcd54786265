use std::mem;

use crate::{Move, Outcome, Refusal, SameGameModel, SameGameState};

/// Moves between two copies of the game, until the copies outgrow their budget.
const FIRST_INTERVAL: usize = 16;
/// The cells that all the copies may hold together.
const CELL_BUDGET: usize = 32_000_000;
/// What a copy counts as at least, because that of a tiny board still costs an allocation.
const MIN_CELLS_PER_COPY: usize = 1000;

/// A game with its past: unlimited undo and redo for any model.
///
/// It keeps the moves and an occasional copy of the game, and goes back by playing forward.
///
/// ```
/// use model::{FourPieceSameGame, History};
///
/// let mut history = History::new(Box::new(FourPieceSameGame::new("R R R".parse()?, 0)?));
/// history.play("m 1 1".parse()?)?;
/// history.undo()?;
/// assert_eq!(history.game().score(), 0);
/// history.redo()?;
/// assert_eq!(history.game().score(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct History {
    game: Box<dyn SameGameModel>,
    /// The moves played, then the moves that redo would play.
    moves: Vec<Move>,
    /// How many of `moves` have been played.
    played: usize,
    /// The game after 0, `interval`, 2 × `interval` … of the moves.
    copies: Vec<Box<dyn SameGameModel>>,
    /// The moves between two copies.
    interval: usize,
    used_undo: bool,
    used_hints: bool,
}

impl History {
    /// Starts from `game` as it stands.
    pub fn new(game: Box<dyn SameGameModel>) -> Self {
        let copies = vec![game.copy()];
        Self {
            game,
            moves: Vec::new(),
            played: 0,
            copies,
            interval: FIRST_INTERVAL,
            used_undo: false,
            used_hints: false,
        }
    }

    /// The game now.
    pub fn game(&self) -> &dyn SameGameState {
        &*self.game
    }

    /// The moves that led here.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// The moves that redo would play, in order.
    pub fn redo_line(&self) -> &[Move] {
        &self.moves[self.played..]
    }

    /// A copy of the game after its first `moves` moves, or after all if there are fewer.
    pub fn game_after(&self, moves: usize) -> Box<dyn SameGameModel> {
        let moves = moves.min(self.played);
        let nearest_copy = moves / self.interval;
        let moves_in_copy = nearest_copy * self.interval;
        let mut game = self.copies[nearest_copy].copy();
        for &action in &self.moves[moves_in_copy..moves] {
            // It cannot be refused: it was legal the first time.
            let _ = game.play(action);
        }
        game
    }

    /// The same deal with no move played. Having had hints on it is not forgotten.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self { used_hints: self.used_hints, ..Self::new(self.game_after(0)) }
    }

    /// This game after `moves`, as far as they are legal.
    #[must_use]
    pub fn following(mut self, moves: &[Move]) -> Self {
        for &action in moves {
            if self.play(action).is_err() {
                break;
            }
        }
        self
    }

    /// Plays a move and drops the redo line.
    ///
    /// # Errors
    ///
    /// The game's [`Refusal`], and then nothing has changed.
    pub fn play(&mut self, action: Move) -> Result<Outcome, Refusal> {
        let outcome = self.game.play(action)?;
        self.forget_redo_line();
        self.moves.push(action);
        self.played += 1;
        if self.played.is_multiple_of(self.interval) {
            self.keep_copy();
        }
        Ok(outcome)
    }

    /// Takes the last move back.
    ///
    /// # Errors
    ///
    /// [`Refusal::NothingToUndo`] at the start.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        if self.played == 0 {
            return Err(Refusal::NothingToUndo);
        }
        self.rewind(self.played - 1);
        Ok(())
    }

    /// Takes back all but the first `moves` moves.
    pub fn rewind(&mut self, moves: usize) {
        if moves < self.played {
            self.game = self.game_after(moves);
            self.played = moves;
            self.used_undo = true;
        }
    }

    /// Plays the last move that was taken back.
    ///
    /// # Errors
    ///
    /// [`Refusal::NothingToRedo`] if there is none.
    pub fn redo(&mut self) -> Result<Outcome, Refusal> {
        let &action = self.redo_line().first().ok_or(Refusal::NothingToRedo)?;
        let outcome = self.game.play(action)?;
        self.played += 1;
        Ok(outcome)
    }

    /// Whether a move was ever taken back.
    pub fn used_undo(&self) -> bool {
        self.used_undo
    }

    /// Notes that a move was taken back, as in a game that was saved since.
    pub fn mark_undone(&mut self) {
        self.used_undo = true;
    }

    /// Whether the player had a hint.
    pub fn used_hints(&self) -> bool {
        self.used_hints
    }

    /// Notes that the player had a hint.
    pub fn mark_hinted(&mut self) {
        self.used_hints = true;
    }

    /// Drops the moves that were taken back, and the copies of the game after them.
    fn forget_redo_line(&mut self) {
        self.moves.truncate(self.played);
        self.copies.truncate(self.played / self.interval + 1);
    }

    /// Copies the game. Past the budget, every other copy goes, which doubles the interval.
    fn keep_copy(&mut self) {
        self.copies.push(self.game.copy());
        let cells_per_copy = self.game.size().cells().max(MIN_CELLS_PER_COPY);
        if self.copies.len() * cells_per_copy > CELL_BUDGET {
            self.copies = mem::take(&mut self.copies).into_iter().step_by(2).collect();
            self.interval *= 2;
        }
    }
}

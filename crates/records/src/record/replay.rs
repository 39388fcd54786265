//! Walks through a game that has been played, for every kind of replay.

use std::fmt::Debug;

use model::memory::{MemoryGame, Pick};
use model::{History, Move, Outcome, Position, SameGameModel};

/// A game, and how much of it has been shown.
#[derive(Debug)]
pub struct Replay<G: Replayable> {
    game: G,
    state: G::State,
    shown: usize,
}

impl<G: Replayable> Replay<G> {
    /// Starts before the first move of `game`.
    pub fn new(game: G) -> Self {
        Self { state: game.state_after(0), game, shown: 0 }
    }

    /// The state after the moves that have been shown.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// How many moves have been shown.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// How many moves the game has.
    pub fn moves(&self) -> usize {
        self.game.played().len()
    }

    /// The move that [`Replay::step`] would play; `None` at the end.
    pub fn next_move(&self) -> Option<G::Move> {
        self.game.played().get(self.shown).copied()
    }

    /// Plays the next move; `None` at the end.
    pub fn step(&mut self) -> Option<Replayed<G>> {
        let action = self.next_move()?;
        let outcome = G::play_again(&mut self.state, action)?;
        self.shown += 1;
        Some(Replayed { number: self.shown, action, outcome })
    }

    /// Goes to the state after `moves` moves, or to the end if there are fewer.
    pub fn seek(&mut self, moves: usize) {
        self.shown = moves.min(self.moves());
        self.state = self.game.state_after(self.shown);
    }
}

/// A move that a [`Replay`] has just played.
#[derive(Debug)]
pub struct Replayed<G: Replayable> {
    /// Its number, from 1.
    pub number: usize,
    /// The move.
    pub action: G::Move,
    /// What it did.
    pub outcome: G::Outcome,
}

/// A game that can give its state after any of its moves.
pub trait Replayable: Debug {
    /// The game at one moment.
    type State: Debug;
    /// A move, or a card.
    type Move: Copy;
    /// What one of those does.
    type Outcome;

    /// The moves that were played.
    fn played(&self) -> &[Self::Move];

    /// The state after the first `moves` of them.
    fn state_after(&self, moves: usize) -> Self::State;

    /// Plays a move again; `None` if it is refused.
    fn play_again(state: &mut Self::State, action: Self::Move) -> Option<Self::Outcome>;
}

impl Replayable for History {
    type State = Box<dyn SameGameModel>;
    type Move = Move;
    type Outcome = Outcome;

    fn played(&self) -> &[Move] {
        self.moves()
    }

    fn state_after(&self, moves: usize) -> Self::State {
        self.game_after(moves)
    }

    fn play_again(state: &mut Self::State, action: Move) -> Option<Outcome> {
        state.play(action).ok()
    }
}

impl Replayable for MemoryGame {
    type State = Self;
    type Move = Position;
    type Outcome = Pick;

    fn played(&self) -> &[Position] {
        self.picks()
    }

    fn state_after(&self, moves: usize) -> Self {
        let mut state = self.restarted();
        for &at in self.picks().iter().take(moves) {
            Self::play_again(&mut state, at);
        }
        state
    }

    fn play_again(state: &mut Self, at: Position) -> Option<Pick> {
        state.pick(at).ok()
    }
}

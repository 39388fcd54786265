//! What a line of moves removes and leaves, found by playing it.

use std::cmp::Reverse;

use super::ScoredBlock;
use crate::{Board, Effect, Move, Piece, Position, SameGameModel, SameGameState, Size};

/// A block that a line removed.
pub(super) struct Removal {
    /// How many moves of the line came before the one that removed it.
    pub moves_before: usize,
    pub piece: Piece,
    /// Where its pieces lay at the start of the line.
    pub origins: Vec<Position>,
    pub points: i64,
}

impl Removal {
    pub(super) fn size(&self) -> usize {
        self.origins.len()
    }

    pub(super) fn scored(&self) -> ScoredBlock {
        ScoredBlock { piece: self.piece, size: self.size(), points: self.points }
    }
}

pub(super) struct Line {
    moves: usize,
    pub removals: Vec<Removal>,
    /// The bonus or the penalty at the end of the game.
    pub end_points: i64,
    board: Board,
    origins: Origins,
}

impl Line {
    /// Plays `moves` on a copy of `start`, until one is refused.
    pub(super) fn play(start: &dyn SameGameModel, moves: &[Move]) -> Self {
        let mut game = start.copy();
        let mut line = Self {
            moves: 0,
            removals: Vec::new(),
            end_points: 0,
            board: game.board(),
            origins: Origins::new(game.size()),
        };
        for &action in moves {
            let Ok(outcome) = game.play(action) else { break };
            for effect in outcome.effects() {
                line.apply(effect, start);
            }
            line.moves += 1;
        }
        line
    }

    fn apply(&mut self, effect: &Effect, game: &dyn SameGameState) {
        match effect {
            Effect::Matched { cells, points } | Effect::AutoMatched { cells, points } => {
                self.remove(cells, *points, game);
            }
            Effect::Ended { points } => self.end_points = *points,
            Effect::Swapped(..) | Effect::Slid(_) => {
                self.board.apply(effect);
                self.origins.apply(effect);
            }
        }
    }

    /// One effect may hold several blocks. The last gets what is left of its points, so that they always add up.
    fn remove(&mut self, cells: &[Position], mut points: i64, game: &dyn SameGameState) {
        for &at in cells {
            let Some(piece) = self.board.get(at) else { continue };
            let mut block = Vec::new();
            self.board.remove_block(at, &mut block);
            let own_points = game.block_points(block.len());
            points -= own_points;
            self.removals.push(Removal {
                moves_before: self.moves,
                piece,
                origins: block.iter().map(|&cell| self.origins.of(cell)).collect(),
                points: own_points,
            });
        }
        if let Some(last) = self.removals.last_mut() {
            last.points += points;
        }
    }

    /// The board at the end.
    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    /// Where the piece that ends at `at` lay at the start.
    pub(super) fn origin(&self, at: Position) -> Position {
        self.origins.of(at)
    }

    pub(super) fn pieces_left(&self) -> usize {
        Piece::ALL.iter().map(|&piece| self.board.count(piece)).sum()
    }

    /// Where the pieces of a colour that it leaves lay at the start.
    pub(super) fn left_over(&self, piece: Piece) -> Vec<Position> {
        let cells = self.board.size().positions().filter(|&at| self.board.get(at) == Some(piece));
        cells.map(|at| self.origin(at)).collect()
    }

    pub(super) fn pieces_removed(&self) -> usize {
        self.removals.iter().map(Removal::size).sum()
    }

    /// The blocks that the first move removed.
    pub(super) fn first_removals(&self) -> impl Iterator<Item = &Removal> {
        self.removals.iter().take_while(|removal| removal.moves_before == 0)
    }

    /// The first of the largest blocks.
    pub(super) fn largest(&self) -> Option<&Removal> {
        self.removals.iter().min_by_key(|removal| Reverse(removal.size()))
    }

    pub(super) fn largest_of(&self, piece: Piece) -> Option<&Removal> {
        let of_color = self.removals.iter().filter(|removal| removal.piece == piece);
        of_color.min_by_key(|removal| Reverse(removal.size()))
    }

    /// The points for an empty board, if the line reaches one.
    pub(super) fn bonus(&self) -> i64 {
        if self.pieces_left() == 0 { self.end_points } else { 0 }
    }
}

/// For each cell, the cell in which its content lay at the start.
struct Origins {
    size: Size,
    /// Row by row, as indices into itself. They are narrow because a board may have a million cells.
    cells: Vec<u32>,
}

impl Origins {
    fn new(size: Size) -> Self {
        Self { size, cells: (0..size.cells() as u32).collect() }
    }

    fn of(&self, at: Position) -> Position {
        let origin = self.cells[self.index(at)] as usize;
        Position::new(origin / self.size.cols(), origin % self.size.cols())
    }

    /// Moves the cells as [`Board::apply`](crate::Board::apply) does.
    fn apply(&mut self, effect: &Effect) {
        for (a, b) in effect.exchanges() {
            let a = self.index(a);
            let b = self.index(b);
            self.cells.swap(a, b);
        }
    }

    fn index(&self, at: Position) -> usize {
        at.row * self.size.cols() + at.col
    }
}

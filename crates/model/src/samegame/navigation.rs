//! Going from one removable block to another.

use std::collections::HashSet;

use crate::{Board, Move, Position, SameGameState};

/// Which way to go in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the right, and then down.
    Forward,
    /// To the left, and then up.
    Backward,
}

/// The first cell of the removable block that follows or precedes the one at `from`, going round at
/// the ends. Blocks are in the order of [`SameGameState::blocks`], and only those on the way are looked at.
pub fn next_block(
    game: &dyn SameGameState,
    from: Position,
    direction: Direction,
) -> Option<Position> {
    let mut blocks = FirstCells { game, unseen: game.board(), found: HashSet::new() };
    let start = blocks.discover(from).unwrap_or(from);
    let size = game.size();
    let start_index = start.row * size.cols() + start.col;
    for distance in 1..=size.cells() {
        let index = match direction {
            Direction::Forward => (start_index + distance) % size.cells(),
            Direction::Backward => (start_index + size.cells() - distance) % size.cells(),
        };
        let at = Position::new(index / size.cols(), index % size.cols());
        blocks.discover(at);
        if blocks.found.contains(&at) {
            return Some(at);
        }
    }
    None
}

/// The first cells of the removable blocks that have been met so far.
struct FirstCells<'a> {
    game: &'a dyn SameGameState,
    /// The board without those blocks, so that none is walked through twice.
    unseen: Board,
    found: HashSet<Position>,
}

impl FirstCells<'_> {
    /// Notes the block at `at` and returns its first cell, if it is removable and new.
    fn discover(&mut self, at: Position) -> Option<Position> {
        self.unseen.get(at)?;
        self.game.check(Move::Match(at)).ok()?;
        let mut cells = Vec::new();
        self.unseen.remove_block(at, &mut cells);
        let first = cells.into_iter().min()?;
        self.found.insert(first);
        Some(first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GameType;

    #[test]
    fn from_any_cell_of_a_block_it_goes_to_its_neighbors_in_the_list() {
        for &game_type in GameType::ALL {
            let board = Board::seeded(game_type.default_size(), game_type.default_colors(), 3);
            let game = &*crate::SameGameCreator::create_game(game_type, board, 10).unwrap();
            let blocks = game.blocks();
            for (index, block) in blocks.iter().enumerate() {
                let next = blocks[(index + 1) % blocks.len()].cells()[0];
                let previous = blocks[(index + blocks.len() - 1) % blocks.len()].cells()[0];
                for &at in block.cells() {
                    assert_eq!(next_block(game, at, Direction::Forward), Some(next));
                    assert_eq!(next_block(game, at, Direction::Backward), Some(previous));
                }
            }
        }
    }
}

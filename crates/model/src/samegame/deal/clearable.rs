//! Deals `classic` boards that are sure to be clearable. A seed's deal is a promise, so nothing
//! here may change what it draws.
//!
//! It plays a game on a board that has no colours yet. Each move picks a few joined cells, gives
//! them a colour, and forbids that colour to the cells around them, so that on the finished board
//! they are exactly one block at that moment. Blocks are picked after earlier ones have fallen
//! away, so most are scattered at the start. A wide board is played in strips from the right,
//! where closing columns disturb nothing.

use crate::random::SeededRng;
use crate::{Board, Colors, Move, Piece, Position, SetupError, Size};

/// The widest strip, and how far down from its top the moves are made.
const WINDOW: usize = 16;
/// Tries at the last rows of a strip, before the whole strip is played again.
const ENDGAME_TRIES: usize = 200;
/// Tries at a strip, before the whole board is.
const STRIP_TRIES: usize = 8;
/// The largest size that a block aims for, by the number of colours. With these, about as many
/// neighbours are alike as on a random board.
const BLOCK_SIZES: [usize; 7] = [0, 0, 16, 8, 4, 3, 3];

impl Board {
    /// A full board that looks random, and that some `classic` game clears. A seed deals the same
    /// board on every platform and in every release.
    ///
    /// # Errors
    ///
    /// [`SetupError::NotClearable`] for 1×1, the only size with no such board.
    ///
    /// ```
    /// use model::{Board, Colors, Size};
    ///
    /// let board = Board::clearable(Size::new(1, 2)?, Colors::new(5)?, 7)?;
    /// assert_eq!(board.get(model::Position::new(0, 0)), board.get(model::Position::new(0, 1)));
    /// # Ok::<(), model::SetupError>(())
    /// ```
    pub fn clearable(size: Size, colors: Colors, seed: u64) -> Result<Self, SetupError> {
        if size.cells() == 1 {
            return Err(SetupError::NotClearable);
        }
        let mut pieces = vec![None; size.cells()];
        for removal in game(size, colors, seed) {
            pieces[removal.origin] = Some(removal.piece);
        }
        Ok(Self::from_fn(size, |at| pieces[at.col * size.rows() + size.rows() - 1 - at.row]))
    }
}

/// The game that clears the board of [`Board::clearable`]. The board must have two cells or more.
pub(crate) fn clearing_moves(size: Size, colors: Colors, seed: u64) -> Vec<Move> {
    let cells = game(size, colors, seed).into_iter().filter_map(|removal| removal.played_at);
    cells.map(|at| Move::Match(Position::new(size.rows() - 1 - at.row, at.col))).collect()
}

#[derive(Clone, Copy)]
struct Cell {
    /// Its place at the start: column by column, from the bottom.
    origin: usize,
    /// One bit for each colour that it may still take.
    allowed: u8,
}

/// One piece of the game that clears the board.
#[derive(Clone, Copy)]
struct Removal {
    origin: usize,
    piece: Piece,
    /// On one piece of each block: where it is when it goes, as a height and a column.
    played_at: Option<Position>,
}

fn game(size: Size, colors: Colors, seed: u64) -> Vec<Removal> {
    let mut rng = SeededRng::new(seed);
    // With two colours a wall leaves no choice at all, and the game is easy enough without strips.
    let strips = if colors.count() == 2 { 1 } else { size.cols().div_ceil(WINDOW) };
    let column = |col: usize| -> Vec<_> {
        let origins = col * size.rows()..(col + 1) * size.rows();
        origins.map(|origin| Cell { origin, allowed: (1 << colors.count()) - 1 }).collect()
    };
    'board: loop {
        let (mut removals, mut last) = (Vec::new(), column(size.cols() - 1));
        for strip in (0..strips).rev() {
            let (left, right) = (strip * size.cols() / strips, (strip + 1) * size.cols() / strips);
            let wall = left.checked_sub(1).map(column).unwrap_or_default();
            let columns =
                [wall].into_iter().chain((left..right - 1).map(column)).chain([last]).collect();
            let start =
                Strip { columns, left, largest: BLOCK_SIZES[colors.count()], removals: Vec::new() };
            let Some(mut cleared) = (0..STRIP_TRIES).find_map(|_| start.clone().clear(&mut rng))
            else {
                continue 'board;
            };
            removals.append(&mut cleared.removals);
            last = cleared.columns.swap_remove(0);
        }
        return removals;
    }
}

/// Positions in it are a height and an index into `columns`.
#[derive(Clone)]
struct Strip {
    /// From the bottom up. The first is the wall: the next strip's last column, which stays.
    columns: Vec<Vec<Cell>>,
    /// The board's column at which the strip starts.
    left: usize,
    /// The largest size that a block aims for.
    largest: usize,
    removals: Vec<Removal>,
}

impl Strip {
    fn clear(mut self, rng: &mut SeededRng) -> Option<Self> {
        while self.height() > WINDOW {
            // A stuck top row is left to meet the rows below it.
            let floors = (0..=self.height() - WINDOW).rev().step_by(WINDOW);
            floors.chain([0]).find(|&floor| self.play(floor, rng))?;
        }
        let mut removals = std::mem::take(&mut self.removals);
        let mut cleared = (0..ENDGAME_TRIES).find_map(|_| {
            let mut endgame = self.clone();
            while endgame.play(0, rng) {}
            (endgame.height() == 0).then_some(endgame)
        })?;
        removals.append(&mut cleared.removals);
        Some(Self { removals, ..cleared })
    }

    fn height(&self) -> usize {
        self.columns[1..].iter().map(Vec::len).max().unwrap_or(0)
    }

    fn get(&self, at: Position) -> Option<Cell> {
        self.columns.get(at.col)?.get(at.row).copied()
    }

    /// Makes one move at or above `floor`, if there is one.
    fn play(&mut self, floor: usize, rng: &mut SeededRng) -> bool {
        let (rows, cols) = (self.height().saturating_sub(floor), self.columns.len() - 1);
        if rows == 0 {
            return false;
        }
        let cell = |index: usize| Position::new(floor + index % rows, 1 + index / rows % cols);
        // Of a few cells, start from the one with the fewest colours left, before it has none that fit.
        let choices = |index: &usize| {
            self.get(cell(*index)).map_or(u32::MAX, |cell| cell.allowed.count_ones())
        };
        let start =
            [(); 3].map(|()| rng.below(rows * cols)).into_iter().min_by_key(choices).unwrap_or(0);
        for at in (start..start + rows * cols).map(cell) {
            let allowed = self.get(at).map_or(0, |cell| cell.allowed);
            let mut pieces: Vec<_> = Piece::ALL
                .iter()
                .copied()
                .filter(|piece| allowed >> piece.index() & 1 == 1)
                .collect();
            while !pieces.is_empty() {
                let piece = pieces.swap_remove(rng.below(pieces.len()));
                if let Some(block) = self.grow(at, 1 << piece.index(), rng) {
                    self.remove(block, piece);
                    return true;
                }
            }
        }
        false
    }

    /// A block of the colour `bit` around `start`.
    fn grow(&self, start: Position, bit: u8, rng: &mut SeededRng) -> Option<Vec<Position>> {
        let (mut block, wanted) = (vec![start], 2 + rng.below(self.largest - 1));
        let (mut next, mut optional) = (0, Vec::new());
        loop {
            while let Some(&at) = block.get(next) {
                for neighbor in at.neighbors() {
                    match self.get(neighbor).map(|cell| cell.allowed) {
                        _ if block.contains(&neighbor) => {}
                        // It can have no other colour, so it has to join.
                        Some(allowed) if allowed == bit => {
                            block.push(Some(neighbor).filter(|at| at.col > 0)?)
                        }
                        Some(allowed) if allowed & bit != 0 && neighbor.col > 0 => {
                            optional.push(neighbor)
                        }
                        _ => {}
                    }
                }
                next += 1;
            }
            optional.retain(|at| !block.contains(at));
            if block.len() >= wanted || optional.is_empty() {
                return (block.len() > 1).then_some(block);
            }
            block.push(optional[rng.below(optional.len())]);
        }
    }

    fn remove(&mut self, mut block: Vec<Position>, piece: Piece) {
        for neighbor in block.iter().flat_map(|at| at.neighbors()) {
            if let Some(cell) =
                self.columns.get_mut(neighbor.col).and_then(|column| column.get_mut(neighbor.row))
            {
                cell.allowed &= !(1 << piece.index());
            }
        }
        block.sort_unstable();
        for (index, at) in block.into_iter().enumerate().rev() {
            let played_at = (index == 0).then(|| Position::new(at.row, self.left + at.col - 1));
            self.removals.push(Removal {
                origin: self.columns[at.col].remove(at.row).origin,
                piece,
                played_at,
            });
        }
        let mut index = 0..;
        self.columns.retain(|column| index.next() == Some(0) || !column.is_empty());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ClassicSameGame, SameGameModel, SameGameState};

    fn deal(rows: usize, cols: usize, colors: usize, seed: u64) -> Board {
        let (size, colors) = (Size::new(rows, cols).unwrap(), Colors::new(colors).unwrap());
        let board = Board::clearable(size, colors, seed).unwrap();
        assert!(
            size.positions()
                .all(|at| board.get(at).is_some_and(|piece| colors.pieces().contains(&piece)))
        );
        let mut played = ClassicSameGame::new(board.clone(), 0).unwrap();
        for action in clearing_moves(size, colors, seed) {
            played.play(action).unwrap();
        }
        assert!(size.positions().all(|at| played.piece_at(at).is_none()), "{size}, seed {seed}");
        board
    }

    #[test]
    fn every_size_and_number_of_colors_can_be_cleared() {
        let sides = [1, 2, 3, 5, 16, 17, 40];
        let sizes = sides.iter().flat_map(|&rows| sides.map(|cols| (rows, cols))).skip(1);
        for (seed, (rows, cols)) in
            (0..).zip(sizes.chain([(1, 1000), (1000, 1), (2, 1000), (1000, 2)]))
        {
            for colors in 2..=6 {
                deal(rows, cols, colors, seed);
            }
        }
        assert_eq!(Board::clearable(Size::square(1), Colors(2), 0), Err(SetupError::NotClearable));
    }

    #[test]
    fn the_boards_look_random_and_are_not_cleared_by_chance() {
        let (mut links, mut reds, mut cleared) = (0, 0, 0);
        for seed in 0..100 {
            let board = deal(15, 15, 5, seed);
            let pairs =
                board.size().positions().flat_map(|at| at.neighbors().map(|next| (at, next)));
            links +=
                pairs.filter(|&(at, next)| at < next && board.get(at) == board.get(next)).count();
            reds += board.count(Piece::Red);
            let mut played = ClassicSameGame::new(board.clone(), 0).unwrap();
            while board.size().positions().any(|at| played.play(Move::Match(at)).is_ok()) {}
            cleared +=
                usize::from(board.size().positions().all(|at| played.piece_at(at).is_none()));
        }
        // A random board has 84 links and 45 reds, on average.
        assert!(
            (7000..10_500).contains(&links) && (4200..4800).contains(&reds) && cleared <= 2,
            "{links} {reds} {cleared}"
        );
    }
}

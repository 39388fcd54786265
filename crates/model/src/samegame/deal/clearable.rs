//! Deals `classic` boards that are sure to be clearable. A seed's deal is a promise, so nothing
//! here may change what it draws.
//!
//! It plays a game on a board that has no colours yet, and gives each block its colour as it goes.
//! Blocks are picked after earlier ones have fallen away, so most are scattered at the start. A wide
//! board is played as one [`Strip`] after another, from the right, where closing columns disturb
//! nothing.

use super::strip::{Cell, ClearedStrip, Column, Solution, Strip};
use crate::random::SeededRng;
use crate::{Board, Colors, Move, Position, SetupError, Size};

/// The columns of the widest strip.
const STRIP_COLS: usize = 16;
/// Tries at a strip, before the whole board is played again.
const STRIP_TRIES: usize = 8;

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
        for cell in solve(size, colors, seed).cells {
            pieces[cell.origin] = Some(cell.piece);
        }
        Ok(Self::from_fn(size, |at| pieces[at.row * size.cols() + at.col]))
    }
}

/// The game that clears the board of [`Board::clearable`]. The board must have two cells or more.
pub fn clearing_moves(size: Size, colors: Colors, seed: u64) -> Vec<Move> {
    let bottom_row = size.rows() - 1;
    let moves = solve(size, colors, seed).moves.into_iter();
    moves.map(|cell| Move::Match(Position::new(bottom_row - cell.height, cell.col))).collect()
}

/// Plays the board again and again, until one game clears it.
fn solve(size: Size, colors: Colors, seed: u64) -> Solution {
    let mut rng = SeededRng::new(seed);
    loop {
        if let Some(solution) = clear_board(size, colors, &mut rng) {
            return solution;
        }
    }
}

/// One try at the whole board; `None` if a strip cannot be cleared.
fn clear_board(size: Size, colors: Colors, rng: &mut SeededRng) -> Option<Solution> {
    // With two colours a wall leaves no choice at all, and the game is easy enough without strips.
    let strips = if colors.count() == 2 { 1 } else { size.cols().div_ceil(STRIP_COLS) };
    let new_column = |col| uncolored_column(size, colors, col);

    let mut solution = Solution::default();
    // The last column of each strip was the wall of the one before, and has lost some colours there.
    let mut last_column = new_column(size.cols() - 1);
    for index in (0..strips).rev() {
        let first_col = index * size.cols() / strips;
        let last_col = (index + 1) * size.cols() / strips - 1;
        let wall = if first_col == 0 { Column::new() } else { new_column(first_col - 1) };
        let mut columns: Vec<_> = (first_col..last_col).map(new_column).collect();
        columns.push(last_column);

        let cleared = clear_strip(&Strip::new(wall, columns, first_col, colors), rng)?;
        solution.append(cleared.solution);
        last_column = cleared.wall;
    }
    Some(solution)
}

fn clear_strip(strip: &Strip, rng: &mut SeededRng) -> Option<ClearedStrip> {
    (0..STRIP_TRIES).find_map(|_| strip.clone().clear(rng))
}

/// The cells of column `col`, each with its index on the board, counted row by row.
fn uncolored_column(size: Size, colors: Colors, col: usize) -> Column {
    let rows_from_bottom = (0..size.rows()).rev();
    rows_from_bottom.map(|row| Cell::new(row * size.cols() + col, colors)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ClassicSameGame, Piece, SameGameModel, SameGameState};

    /// Deals a board, and checks that it is full and that its own moves clear it.
    fn checked_deal(size: Size, colors: usize, seed: u64) -> Board {
        let colors = Colors::new(colors).unwrap();
        let board = Board::clearable(size, colors, seed).unwrap();
        for at in size.positions() {
            let piece = board.get(at).unwrap();
            assert!(colors.pieces().contains(&piece));
        }
        let mut game = ClassicSameGame::new(board.clone(), 0).unwrap();
        for action in clearing_moves(size, colors, seed) {
            game.play(action).unwrap();
        }
        assert!(is_cleared(&game), "{size}, seed {seed}");
        board
    }

    fn is_cleared(game: &ClassicSameGame) -> bool {
        game.size().positions().all(|at| game.piece_at(at).is_none())
    }

    /// The pairs of neighbours that have the same colour.
    fn alike_neighbors(board: &Board) -> usize {
        let mut count = 0;
        for at in board.size().positions() {
            for neighbor in at.neighbors() {
                if at < neighbor && board.get(at) == board.get(neighbor) {
                    count += 1;
                }
            }
        }
        count
    }

    fn is_cleared_by_first_blocks(board: Board) -> bool {
        let mut game = ClassicSameGame::new(board, 0).unwrap();
        while let Some(block) = game.blocks().first() {
            game.play(block.to_move()).unwrap();
        }
        is_cleared(&game)
    }

    #[test]
    fn every_size_and_number_of_colors_can_be_cleared() {
        let sides = [1, 2, 3, 5, 16, 17, 40];
        let mut sizes = Vec::new();
        for rows in sides {
            sizes.extend(sides.map(|cols| Size::new(rows, cols).unwrap()));
        }
        for (rows, cols) in [(1, 1000), (1000, 1), (2, 1000), (1000, 2)] {
            sizes.push(Size::new(rows, cols).unwrap());
        }
        sizes.retain(|size| size.cells() > 1);

        for (seed, size) in (0..).zip(sizes) {
            for colors in 2..=6 {
                checked_deal(size, colors, seed);
            }
        }
    }

    #[test]
    fn a_single_piece_cannot_be_cleared() {
        assert_eq!(Board::clearable(Size::square(1), Colors(2), 0), Err(SetupError::NotClearable));
    }

    #[test]
    fn the_boards_look_random_and_are_not_cleared_by_chance() {
        let mut alike = 0;
        let mut reds = 0;
        let mut cleared = 0;
        for seed in 0..100 {
            let board = checked_deal(Size::square(15), 5, seed);
            alike += alike_neighbors(&board);
            reds += board.count(Piece::Red);
            if is_cleared_by_first_blocks(board) {
                cleared += 1;
            }
        }
        // A random board has 84 pairs of alike neighbours and 45 reds, on average.
        assert!((7000..10_500).contains(&alike), "{alike}");
        assert!((4200..4800).contains(&reds), "{reds}");
        assert!(cleared <= 2, "{cleared}");
    }
}

//! Clears some columns of a board that has no colours yet, and colours them on the way. A seed's
//! deal is a promise, so nothing here may change what it draws, or in which order.
//!
//! A move picks a few joined cells, gives them a colour, and forbids that colour to the cells around
//! them. On the finished board, they are then exactly one block at that moment:
//!
//! ```text
//! ? ? ? ?        ? r r ?        ? . . ?
//! ? ? ? ?   ->   r R R r   ->   r r r r        r may be anything but red
//! ? ? ? ?        ? r r ?        ? r r ?
//! ```
//!
//! The `row` of a [`Position`] in a strip is a height, counted from the bottom, and its `col` is an
//! index into the strip's own columns.

use std::mem;

use crate::random::SeededRng;
use crate::{Colors, Piece, Position};

/// How far down from the top of a strip the moves are made, which keeps each move quick.
const WINDOW_ROWS: usize = 16;
/// Tries at the last rows of a strip, before the strip is given up.
const ENDGAME_TRIES: usize = 200;
/// How many cells are drawn to choose the one at which the search for a move starts.
const START_DRAWS: usize = 3;
/// The index of the column to the left of a strip. Its cells lose colours, but never go.
const WALL: usize = 0;

/// Some of the colours, with one bit for each.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ColorSet(u8);

impl ColorSet {
    fn all(colors: Colors) -> Self {
        Self((1 << colors.count()) - 1)
    }

    fn only(piece: Piece) -> Self {
        Self(1 << piece.index())
    }

    fn contains(self, piece: Piece) -> bool {
        self.0 & Self::only(piece).0 != 0
    }

    fn remove(&mut self, piece: Piece) {
        self.0 &= !Self::only(piece).0;
    }

    fn len(self) -> u32 {
        self.0.count_ones()
    }

    fn to_vec(self) -> Vec<Piece> {
        Piece::ALL.iter().copied().filter(|&piece| self.contains(piece)).collect()
    }
}

/// A cell that has no colour yet.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// Its index on the board before the first move.
    origin: usize,
    /// The colours that it may still take.
    allowed: ColorSet,
}

impl Cell {
    pub(super) fn new(origin: usize, colors: Colors) -> Self {
        Self { origin, allowed: ColorSet::all(colors) }
    }
}

/// The cells of a column, from the bottom up.
pub(super) type Column = Vec<Cell>;

/// The colour that a cell got when it was removed.
#[derive(Clone, Copy)]
pub(super) struct ColoredCell {
    /// Its index on the board before the first move.
    pub(super) origin: usize,
    pub(super) piece: Piece,
}

/// A cell that a move names.
#[derive(Clone, Copy)]
pub(super) struct PlayedCell {
    /// The cells below it at that moment.
    pub(super) height: usize,
    /// Its column on the board.
    pub(super) col: usize,
}

/// What the moves so far have decided.
#[derive(Clone, Default)]
pub(super) struct Solution {
    pub(super) cells: Vec<ColoredCell>,
    /// One cell of each block, in the order of play.
    pub(super) moves: Vec<PlayedCell>,
}

impl Solution {
    pub(super) fn append(&mut self, later: Self) {
        self.cells.extend(later.cells);
        self.moves.extend(later.moves);
    }
}

/// What is left of a strip once it is cleared.
pub(super) struct ClearedStrip {
    pub(super) solution: Solution,
    /// The wall, without the colours that the blocks beside it have forbidden.
    pub(super) wall: Column,
}

#[derive(Clone)]
pub(super) struct Strip {
    /// The wall, and then the columns that are not yet empty.
    columns: Vec<Column>,
    /// The board's column at which the strip starts.
    first_col: usize,
    /// The largest size that a block aims for.
    largest_block: usize,
    solution: Solution,
}

impl Strip {
    /// `wall` is the column to the left of `columns`, and is empty at the edge of the board.
    pub(super) fn new(
        wall: Column,
        columns: Vec<Column>,
        first_col: usize,
        colors: Colors,
    ) -> Self {
        // With these, about as many neighbours are alike as on a random board.
        let largest_block = match colors.count() {
            2 => 16,
            3 => 8,
            4 => 4,
            _ => 3,
        };
        let mut with_wall = vec![wall];
        with_wall.extend(columns);
        Self { columns: with_wall, first_col, largest_block, solution: Solution::default() }
    }

    /// Plays until only the wall is left; `None` if it gets stuck.
    pub(super) fn clear(mut self, rng: &mut SeededRng) -> Option<ClearedStrip> {
        while self.height() > WINDOW_ROWS {
            if !self.play_near_top(rng) {
                return None;
            }
        }
        // The last rows often leave a cell behind, so they get many tries. The moves so far are
        // set aside, so that a try does not copy them.
        let mut solution = mem::take(&mut self.solution);
        for _ in 0..ENDGAME_TRIES {
            let mut endgame = self.clone();
            while endgame.play(0, rng) {}
            if endgame.height() == 0 {
                solution.append(endgame.solution);
                return Some(ClearedStrip { solution, wall: endgame.columns.swap_remove(WALL) });
            }
        }
        None
    }

    /// The height of the tallest column but the wall.
    fn height(&self) -> usize {
        self.columns[WALL + 1..].iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The colours that the cell at `at` may take; `None` if there is no cell.
    fn allowed(&self, at: Position) -> Option<ColorSet> {
        let cell = self.columns.get(at.col)?.get(at.row)?;
        Some(cell.allowed)
    }

    /// Makes one move in the top rows. If those are stuck, it looks a window further down each
    /// time, and they are left to meet new neighbours. Returns whether there was a move.
    fn play_near_top(&mut self, rng: &mut SeededRng) -> bool {
        let highest_floor = self.height() - WINDOW_ROWS;
        for floor in (0..=highest_floor).rev().step_by(WINDOW_ROWS) {
            if self.play(floor, rng) {
                return true;
            }
        }
        self.play(0, rng)
    }

    /// Makes one move that starts at or above the height `floor`. Returns whether there was one.
    fn play(&mut self, floor: usize, rng: &mut SeededRng) -> bool {
        let rows = self.height().saturating_sub(floor);
        let window = Window { floor, rows, cols: self.columns.len() - 1 };
        if window.rows == 0 {
            return false;
        }
        let start = self.draw_start(window, rng);
        for index in start..start + window.cells() {
            let at = window.position(index);
            let Some(allowed) = self.allowed(at) else { continue };
            let mut untried = allowed.to_vec();
            while !untried.is_empty() {
                let piece = untried.swap_remove(rng.below(untried.len()));
                if let Some(block) = self.grow_block(at, piece, rng) {
                    self.remove(block, piece);
                    return true;
                }
            }
        }
        false
    }

    /// Of a few cells in `window`, the index of the one with the fewest colours left, so that it
    /// goes before it has none that fit.
    fn draw_start(&self, window: Window, rng: &mut SeededRng) -> usize {
        let colors_left = |index: usize| match self.allowed(window.position(index)) {
            Some(allowed) => allowed.len(),
            None => u32::MAX,
        };
        let mut best = rng.below(window.cells());
        for _ in 1..START_DRAWS {
            let other = rng.below(window.cells());
            if colors_left(other) < colors_left(best) {
                best = other;
            }
        }
        best
    }

    /// A block of a random size and shape around `start`, whose cells can all be `piece`.
    fn grow_block(
        &self,
        start: Position,
        piece: Piece,
        rng: &mut SeededRng,
    ) -> Option<Vec<Position>> {
        let wanted_size = 2 + rng.below(self.largest_block - 1);
        let mut block = vec![start];
        // The neighbours that may join. One that touches the block twice is listed twice.
        let mut candidates = Vec::new();
        // The first cell of the block whose neighbours have not been looked at.
        let mut next = 0;
        loop {
            while let Some(&at) = block.get(next) {
                for neighbor in at.neighbors() {
                    let Some(allowed) = self.allowed(neighbor) else { continue };
                    if !allowed.contains(piece) || block.contains(&neighbor) {
                        continue;
                    }
                    // A cell with no other colour left has to join, which the wall cannot.
                    let must_join = allowed == ColorSet::only(piece);
                    if neighbor.col == WALL {
                        if must_join {
                            return None;
                        }
                    } else if must_join {
                        block.push(neighbor);
                    } else {
                        candidates.push(neighbor);
                    }
                }
                next += 1;
            }
            candidates.retain(|at| !block.contains(at));
            if block.len() >= wanted_size || candidates.is_empty() {
                break;
            }
            block.push(candidates[rng.below(candidates.len())]);
        }
        if block.len() >= 2 { Some(block) } else { None }
    }

    /// Colours `block` and takes it out, so that the cells above fall and empty columns close.
    fn remove(&mut self, mut block: Vec<Position>, piece: Piece) {
        for neighbor in block.iter().flat_map(|at| at.neighbors()) {
            if let Some(column) = self.columns.get_mut(neighbor.col)
                && let Some(cell) = column.get_mut(neighbor.row)
            {
                cell.allowed.remove(piece);
            }
        }

        block.sort_unstable();
        let lowest = block[0];
        let board_col = self.first_col + lowest.col - (WALL + 1);
        self.solution.moves.push(PlayedCell { height: lowest.row, col: board_col });
        // From the top down, so that taking one cell out does not move those that are still to go.
        for at in block.iter().rev() {
            let cell = self.columns[at.col].remove(at.row);
            self.solution.cells.push(ColoredCell { origin: cell.origin, piece });
        }
        for col in (WALL + 1..self.columns.len()).rev() {
            if self.columns[col].is_empty() {
                self.columns.remove(col);
            }
        }
    }
}

/// The part of a strip in which a move may start: all but the wall, from the height `floor` up.
#[derive(Clone, Copy)]
struct Window {
    floor: usize,
    rows: usize,
    cols: usize,
}

impl Window {
    fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// Indices run up each column in turn, and start again past the last.
    fn position(self, index: usize) -> Position {
        let row = index % self.rows;
        let col = index / self.rows % self.cols;
        Position::new(self.floor + row, WALL + 1 + col)
    }
}

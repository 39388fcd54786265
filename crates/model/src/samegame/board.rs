use std::fmt;
use std::ops::Range;

use crate::{Effect, Piece, Position, Size, Slide};

/// A rectangle of cells, each empty or holding a piece.
///
/// It prints as one row a line, and parses from any form that
/// [`read_board`](crate::notation::read_board) takes.
///
/// ```
/// use model::{Board, Piece, Position};
///
/// let board: Board = "R X
///                     R G".parse()?;
/// assert_eq!(board.get(Position::new(1, 1)), Some(Piece::Green));
/// assert_eq!(board.count(Piece::Red), 2);
/// assert_eq!(board.to_string(), "R X\nR G\n");
/// # Ok::<(), model::notation::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Column by column, so that a fall is a copy within one slice.
    cells: Vec<Option<Piece>>,
    counts: [usize; Piece::ALL.len()],
}

impl Board {
    /// Fills a board by asking for each cell, row by row.
    pub fn from_fn(size: Size, mut piece_at: impl FnMut(Position) -> Option<Piece>) -> Self {
        let mut board = Self { size, cells: vec![None; size.cells()], counts: Default::default() };
        for at in size.positions() {
            if let Some(piece) = piece_at(at) {
                let index = board.index(at);
                board.cells[index] = Some(piece);
                board.counts[piece.index()] += 1;
            }
        }
        board
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece at `at`; `None` for an empty cell or one off the board.
    pub fn get(&self, at: Position) -> Option<Piece> {
        if self.size.contains(at) { self.cells[self.index(at)] } else { None }
    }

    /// How many pieces of one colour it holds.
    pub fn count(&self, piece: Piece) -> usize {
        self.counts[piece.index()]
    }

    /// Repeats `effect` on this board. Cells off the board are ignored.
    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Swapped(a, b) => self.swap(*a, *b),
            Effect::Matched { cells, .. } | Effect::AutoMatched { cells, .. } => {
                for &at in cells {
                    self.take(at);
                }
            }
            Effect::Slid(slides) => slides.iter().for_each(|&slide| self.slide(slide)),
            Effect::Ended { .. } => {}
        }
    }

    fn index(&self, at: Position) -> usize {
        at.col * self.size.rows() + at.row
    }

    fn take(&mut self, at: Position) {
        if let Some(piece) = self.get(at) {
            let index = self.index(at);
            self.cells[index] = None;
            self.counts[piece.index()] -= 1;
        }
    }

    pub(crate) fn swap(&mut self, a: Position, b: Position) {
        if self.size.contains(a) && self.size.contains(b) {
            let (a, b) = (self.index(a), self.index(b));
            self.cells.swap(a, b);
        }
    }

    fn slide(&mut self, slide: Slide) {
        // From the bottom up, so that a run that falls never lands on itself.
        for (from, to) in slide.pieces().rev() {
            self.swap(from, to);
        }
    }

    /// The size of the block at `at`, counted no further than `limit`.
    pub(crate) fn block_size(
        &self,
        at: Position,
        limit: usize,
        block: &mut Vec<Position>,
    ) -> usize {
        block.clear();
        let Some(piece) = self.get(at) else { return 0 };
        block.push(at);
        let mut next = 0;
        while next < block.len() && block.len() < limit {
            for neighbor in block[next].neighbors() {
                if self.get(neighbor) == Some(piece) && !block.contains(&neighbor) {
                    block.push(neighbor);
                }
            }
            next += 1;
        }
        block.len().min(limit)
    }

    /// Whether some block has `smallest` pieces or more.
    pub(crate) fn has_block(&self, smallest: usize) -> bool {
        let mut scratch = Vec::new();
        // From the bottom, where the pieces of a late game lie.
        (0..self.size.rows()).rev().any(|row| {
            (0..self.size.cols()).any(|col| {
                self.block_size(Position::new(row, col), smallest, &mut scratch) == smallest
            })
        })
    }

    /// Removes the block at `at`, adds its cells to `removed` and returns its size.
    pub(crate) fn remove_block(&mut self, at: Position, removed: &mut Vec<Position>) -> usize {
        let Some(piece) = self.get(at) else { return 0 };
        let start = removed.len();
        self.take(at);
        removed.push(at);
        // The list is also the queue, so one huge block needs no recursion.
        let mut next = start;
        while let Some(&cell) = removed.get(next) {
            for neighbor in cell.neighbors() {
                if self.get(neighbor) == Some(piece) {
                    self.take(neighbor);
                    removed.push(neighbor);
                }
            }
            next += 1;
        }
        next - start
    }

    pub(crate) fn fall(&mut self, cols: Range<usize>) -> Vec<Slide> {
        let rows = self.size.rows();
        let mut slides = Vec::new();
        for col in cols {
            let column = &mut self.cells[col * rows..][..rows];
            let (mut floor, mut unseen) = (rows, rows);
            while let Some(bottom) = column[..unseen].iter().rposition(Option::is_some) {
                let top =
                    column[..bottom].iter().rposition(Option::is_none).map_or(0, |gap| gap + 1);
                let height = bottom + 1 - top;
                floor -= height;
                if floor != top {
                    column.copy_within(top..=bottom, floor);
                    slides.push(Slide::new(
                        Position::new(top, col),
                        Position::new(floor, col),
                        height,
                    ));
                }
                unseen = top;
            }
            column[..floor].fill(None);
        }
        slides
    }

    /// Once pieces have `fallen`, the bottom cell tells whether a column is empty.
    pub(crate) fn close_columns(&mut self, fallen: bool) -> Vec<Slide> {
        let rows = self.size.rows();
        let mut slides = Vec::new();
        let mut kept = 0;
        for col in 0..self.size.cols() {
            let column = col * rows..(col + 1) * rows;
            if self.cells[column.clone()]
                .iter()
                .rev()
                .take(if fallen { 1 } else { rows })
                .all(Option::is_none)
            {
                continue;
            }
            if kept != col {
                slides.push(Slide::new(Position::new(0, col), Position::new(0, kept), rows));
                self.cells.copy_within(column.clone(), kept * rows);
                self.cells[column].fill(None);
            }
            kept += 1;
        }
        slides
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::new();
        for row in 0..self.size.rows() {
            line.clear();
            for col in 0..self.size.cols() {
                line.push(
                    self.get(Position::new(row, col)).map_or(Piece::EMPTY_LETTER, Piece::letter),
                );
                line.push(' ');
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

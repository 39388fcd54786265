//! The part of the model's board that a bitboard holds.

use model::{Position, SameGameState, Size};

use super::board::{Bitboard, Place};
use super::cell_list::Cell;
use crate::simd::SIDE;

/// A rectangle on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    bottom_left: Position,
    pub rows: usize,
    pub cols: usize,
}

impl Frame {
    pub(crate) fn whole(size: Size) -> Self {
        Self {
            bottom_left: Position::new(size.rows() - 1, 0),
            rows: size.rows(),
            cols: size.cols(),
        }
    }

    /// The smallest that holds every piece.
    pub(crate) fn around_pieces(game: &dyn SameGameState) -> Self {
        let mut pieces = game.size().positions().filter(|&at| game.piece_at(at).is_some());
        let first = pieces.next().unwrap_or_default();
        let mut bottom = first.row;
        let mut left = first.col;
        let mut right = first.col;
        // They come in reading order, so the first is in the top row.
        for at in pieces {
            bottom = at.row;
            left = left.min(at.col);
            right = right.max(at.col);
        }
        Self {
            bottom_left: Position::new(bottom, left),
            rows: bottom + 1 - first.row,
            cols: right + 1 - left,
        }
    }

    /// With one more row above it, if the board and its tiles have room for that.
    pub(crate) fn with_headroom(self) -> Self {
        let (_, tiles_high) = self.tiles();
        let room = (self.bottom_left.row + 1).min(tiles_high * SIDE);
        Self { rows: (self.rows + 1).min(room), ..self }
    }

    /// The tiles that it takes, across and upwards.
    pub(crate) fn tiles(self) -> (usize, usize) {
        (self.cols.div_ceil(SIDE), self.rows.div_ceil(SIDE))
    }

    /// Its cells, row by row from the bottom.
    fn places(self) -> impl Iterator<Item = Place> {
        (0..self.rows)
            .flat_map(move |height| (0..self.cols).map(move |column| Place { column, height }))
    }

    fn position(self, Place { column, height }: Place) -> Position {
        Position::new(self.bottom_left.row - height, self.bottom_left.col + column)
    }

    pub(crate) fn position_of<const W: usize, const H: usize>(self, cell: Cell) -> Position {
        self.position(Bitboard::<W, H>::place(cell))
    }

    /// The pieces in it. It must fit the tiles.
    pub(crate) fn read<const W: usize, const H: usize>(
        self,
        game: &dyn SameGameState,
    ) -> Bitboard<W, H> {
        let mut board = Bitboard::EMPTY;
        for place in self.places() {
            if let Some(piece) = game.piece_at(self.position(place)) {
                board.put(Bitboard::<W, H>::cell(place), piece.index() as u8 + 1);
            }
        }
        board
    }
}

//! Boards as bits. A board is made of tiles of 16×16 cells: `W` across and `H` high, each 1 or 2.
//! The code is the same for every size, and is compiled for each, so a small board pays nothing
//! for the large ones.

/// A loop over one or two tiles, written out. Real loops, inlined into every operation, take the
/// compiler many minutes.
macro_rules! each {
    ($index:ident in $count:ident => $body:expr) => {{
        const { assert!($count == 1 || $count == 2) };
        let $index = 0;
        $body;
        if $count == 2 {
            let $index = $count - 1;
            $body;
        }
    }};
}

/// Implements an operator part by part, for a type that wraps an array of one or two parts.
macro_rules! operator {
    ($operator:ident $method:ident for $type:ident<$($size:ident),*> in $count:ident parts) => {
        impl<L: Lanes, $(const $size: usize),*> $operator for $type<L, $($size),*> {
            type Output = Self;
            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                each!(part in $count => self.0[part] = self.0[part].$method(other.0[part]));
                self
            }
        }
    };
}

/// On a large board, compiles a function's body once and not at each call. The time to compile a
/// function grows with the square of its size. It uses the `L` and the `W` of its caller.
macro_rules! outlined {
    ($body:expr) => {
        if W == 1 {
            $body
        } else {
            L::call(
                #[inline(always)]
                || $body,
            )
        }
    };
}

mod cells;
mod columns;
mod planes;

use model::{Position, SameGameState, Size};

use crate::simd::{Lanes, SIDE, quads};
pub(crate) use cells::{Cell, CellList, Cells, Plane};
pub(crate) use columns::Columns;
pub(crate) use outlined;
pub(crate) use planes::{Links, Planes};

/// The most colours on a board. Their codes are 1 to 6, and 0 is an empty cell.
pub(crate) const COLORS: usize = 6;

/// Where a cell is, counted from the bottom left.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub column: usize,
    pub height: usize,
}

/// A board in memory: three bit planes, which spell the code of each cell's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bitboard<const W: usize, const H: usize>([Plane<W, H>; 3]);

impl<const W: usize, const H: usize> Bitboard<W, H> {
    pub(crate) const EMPTY: Self = Self([[[[0; SIDE]; W]; H]; 3]);
    pub(crate) const CELLS: usize = W * H * SIDE * SIDE;
    const COLUMNS: usize = W * SIDE;

    /// Cells are numbered up each column of a band of 16 rows, then from the left, then band by
    /// band.
    pub(crate) fn cell(Place { column, height }: Place) -> Cell {
        let band = height / SIDE;
        let word = band * Self::COLUMNS + column;
        (word * SIDE + height % SIDE) as Cell
    }

    pub(crate) fn place(cell: Cell) -> Place {
        let word = usize::from(cell) / SIDE;
        let band = word / Self::COLUMNS;
        Place { column: word % Self::COLUMNS, height: band * SIDE + usize::from(cell) % SIDE }
    }

    /// The code in a cell.
    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell) -> u8 {
        // The remainder changes nothing, but spares the check of the index.
        let word = usize::from(cell) % Self::CELLS / SIDE;
        let bit = usize::from(cell) % SIDE;
        let mut code = 0;
        for (digit, plane) in self.0.iter().enumerate() {
            let column = plane.as_flattened().as_flattened()[word];
            code |= (((column >> bit) & 1) as u8) << digit;
        }
        code
    }

    /// A bit for each height at which a column holds `code`.
    #[inline(always)]
    pub(crate) fn heights_of(&self, code: u8, column: usize) -> u64 {
        let mut heights = 0;
        each!(band in H => {
            let mut differing = 0;
            for (digit, plane) in self.0.iter().enumerate() {
                let wanted = u16::from((code >> digit) & 1).wrapping_neg();
                differing |= plane[band].as_flattened()[column % Self::COLUMNS] ^ wanted;
            }
            heights |= u64::from(!differing) << (band * SIDE);
        });
        heights
    }

    /// Fills an empty cell.
    pub(crate) fn put(&mut self, cell: Cell, code: u8) {
        let word = usize::from(cell) / SIDE;
        let bit = usize::from(cell) % SIDE;
        for (digit, plane) in self.0.iter_mut().enumerate() {
            let column = &mut plane.as_flattened_mut().as_flattened_mut()[word];
            *column |= u16::from((code >> digit) & 1) << bit;
        }
    }

    /// The words of one column, plane by plane and band by band.
    pub(crate) fn column(&self, column: usize) -> [[u16; H]; 3] {
        self.0.each_ref().map(|plane| plane.each_ref().map(|band| band.as_flattened()[column]))
    }

    pub(crate) fn set_column(&mut self, column: usize, words: [[u16; H]; 3]) {
        for (band, &word) in self.0.as_flattened_mut().iter_mut().zip(words.as_flattened()) {
            band.as_flattened_mut()[column] = word;
        }
    }

    #[inline(always)]
    pub(crate) fn load<L: Lanes>(&self) -> Planes<L, W, H> {
        Planes::load(&self.0)
    }

    /// The same board, `V` tiles wide and `G` high; `None` unless the pieces fit. They must have
    /// fallen and closed up, as in `classic`.
    #[inline(always)]
    pub(crate) fn on_fewer_tiles<const V: usize, const G: usize>(&self) -> Option<Bitboard<V, G>> {
        let mut smaller = Bitboard::<V, G>::EMPTY;
        for (plane, smaller) in self.0.iter().zip(&mut smaller.0) {
            let is_too_wide = V < W && plane[0][W - 1][0] != 0;
            if is_too_wide || (G < H && plane[H - 1] != [[0; SIDE]; W]) {
                return None;
            }
            each!(band in G => each!(tile in V => {
                smaller[band][tile] = plane[band.min(H - 1)][tile.min(W - 1)];
            }));
        }
        Some(smaller)
    }

    /// A 64-bit digest of the board and `salt`. Each two words are mixed with a key of their own,
    /// which is known at compile time, so no multiplication waits for another.
    #[inline(always)]
    pub(crate) fn hash(&self, salt: u64) -> u64 {
        let mut hash = salt;
        let mut key = FIRST_KEY;
        for tile in self.0.as_flattened().as_flattened() {
            let [a, b, c, d] = quads(tile);
            for (low, high) in [(a, b), (c, d)] {
                key = key.wrapping_mul(KEY_FACTOR).rotate_left(29);
                hash = hash.wrapping_add(mix(low ^ key, high ^ key.rotate_left(23) ^ MIXER));
            }
        }
        mix(hash, MIXER)
    }
}

impl<L: Lanes, const W: usize, const H: usize> Planes<L, W, H> {
    #[inline(always)]
    pub(crate) fn store(self) -> Bitboard<W, H> {
        Bitboard(self.store_planes())
    }
}

// Any odd numbers with evenly spread bits would do, but others would break ties in another order.
const FIRST_KEY: u64 = 0x9e37_79b9_7f4a_7c15;
const KEY_FACTOR: u64 = 0xd129_0d3b_a4c7_6f25;
const MIXER: u64 = 0xa076_1d64_78bd_642f;

/// The two halves of the full product, laid over each other.
#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

/// The part of the model's board that a bitboard holds.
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

    pub(crate) fn cells(self) -> usize {
        self.rows * self.cols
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

    /// `None` for a position outside it.
    pub(crate) fn cell_of<const W: usize, const H: usize>(self, at: Position) -> Option<Cell> {
        let height = self.bottom_left.row.checked_sub(at.row)?;
        let column = at.col.checked_sub(self.bottom_left.col)?;
        let is_inside = height < self.rows && column < self.cols;
        is_inside.then(|| Bitboard::<W, H>::cell(Place { column, height }))
    }

    /// Its cells in the row and the column of `cell`.
    #[inline(always)]
    pub(crate) fn in_line_with<L: Lanes, const W: usize, const H: usize>(
        self,
        cell: Cell,
    ) -> Cells<L, W, H> {
        let Place { column, height } = Bitboard::<W, H>::place(cell);
        let Self { rows, cols, .. } = self;
        let in_row = Cells::rectangle(height + 1, cols) ^ Cells::rectangle(height, cols);
        let in_column = Cells::rectangle(rows, column + 1) ^ Cells::rectangle(rows, column);
        in_row | in_column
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

//! The random boards that the nets learn from.

use std::ops::RangeInclusive;

use rand::Rng;

use crate::bitboard::{Bitboard, Place};
use crate::classic::position::Position;

/// Each colour that is on a board is made the saved one in about one of this many deals.
const RANDOM_SAVED_ODDS: usize = 20;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub rows: usize,
    pub cols: usize,
    colors: usize,
}

impl Shape {
    fn draw(
        rng: &mut dyn Rng,
        rows: RangeInclusive<usize>,
        cols: RangeInclusive<usize>,
        colors: RangeInclusive<usize>,
    ) -> Self {
        Self { rows: within(rng, rows), cols: within(rng, cols), colors: within(rng, colors) }
    }
}

pub(super) fn below(rng: &mut dyn Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// A range of one number takes no draw.
fn within(rng: &mut dyn Rng, range: RangeInclusive<usize>) -> usize {
    let (least, most) = range.into_inner();
    if least == most { least } else { least + below(rng, most - least + 1) }
}

/// Mostly the standard setup.
pub(super) fn small(rng: &mut dyn Rng) -> Shape {
    match below(rng, 12) {
        0 => Shape::draw(rng, 6..=16, 6..=16, 2..=6),
        _ => Shape { rows: 15, cols: 15, colors: 5 },
    }
}

/// Mostly the sizes that people play, which are also the quicker ones.
pub(super) fn large(rng: &mut dyn Rng) -> Shape {
    let colors = match below(rng, 12) {
        0 => 3..=3,
        1..4 => 4..=4,
        4..11 => 5..=5,
        _ => 6..=6,
    };
    match below(rng, 50) {
        0 => Shape::draw(rng, 4..=32, 17..=32, 2..=6),
        1 => Shape::draw(rng, 17..=32, 4..=32, colors),
        2..12 => Shape::draw(rng, 17..=25, 14..=25, colors),
        _ => Shape::draw(rng, 9..=16, 17..=24, colors),
    }
}

/// Boards of up to 16 rows and more than 16 columns. Those with five colours are the hardest.
pub(super) fn wide(rng: &mut dyn Rng) -> Shape {
    match below(rng, 10) {
        0 => Shape::draw(rng, 5..=16, 17..=32, 3..=6),
        1 => Shape::draw(rng, 9..=16, 17..=24, 4..=4),
        _ => Shape::draw(rng, 9..=16, 17..=21, 5..=5),
    }
}

/// Boards of more than 16 rows.
pub(super) fn tall(rng: &mut dyn Rng) -> Shape {
    match below(rng, 10) {
        0 => Shape::draw(rng, 17..=32, 8..=32, 3..=6),
        1 => Shape::draw(rng, 17..=25, 15..=25, 4..=4),
        _ => Shape::draw(rng, 17..=25, 18..=25, 5..=5),
    }
}

/// A board that mostly saves its most common colour.
pub(super) fn deal<const W: usize, const H: usize>(
    rng: &mut dyn Rng,
    shape: Shape,
) -> Position<W, H> {
    let mut board = Bitboard::EMPTY;
    for column in 0..shape.cols {
        for height in 0..shape.rows {
            let code = 1 + below(rng, shape.colors) as u8;
            board.put(Bitboard::<W, H>::cell(Place { column, height }), code);
        }
    }
    let mut start = Position::new(board);
    let color = below(rng, RANDOM_SAVED_ODDS);
    if start.counts.get(color).is_some_and(|&count| count > 0) {
        start.saved = color as u8;
    }
    start
}

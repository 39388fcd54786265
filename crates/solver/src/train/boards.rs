//! The random boards that the nets learn from.

use rand::Rng;

use crate::bitboard::{Bitboard, Place};
use crate::classic::position::Position;

/// Rows, columns and colours.
pub(super) type Shape = (usize, usize, usize);

pub(super) fn below(rng: &mut dyn Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// Mostly the standard setup.
pub(super) fn small(rng: &mut dyn Rng) -> Shape {
    if below(rng, 12) == 0 {
        (6 + below(rng, 11), 6 + below(rng, 11), 2 + below(rng, 5))
    } else {
        (15, 15, 5)
    }
}

/// Mostly the sizes that people play, which are also the quicker ones.
pub(super) fn large(rng: &mut dyn Rng) -> Shape {
    let colors = [3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 6][below(rng, 12)];
    match below(rng, 50) {
        0 => (4 + below(rng, 29), 17 + below(rng, 16), 2 + below(rng, 5)),
        1 => (17 + below(rng, 16), 4 + below(rng, 29), colors),
        2..12 => (17 + below(rng, 9), 14 + below(rng, 12), colors),
        _ => (9 + below(rng, 8), 17 + below(rng, 8), colors),
    }
}

/// Boards of up to 16 rows and more than 16 columns. Those with five colours are the hardest.
pub(super) fn wide(rng: &mut dyn Rng) -> Shape {
    match below(rng, 10) {
        0 => (5 + below(rng, 12), 17 + below(rng, 16), 3 + below(rng, 4)),
        1 => (9 + below(rng, 8), 17 + below(rng, 8), 4),
        _ => (9 + below(rng, 8), 17 + below(rng, 5), 5),
    }
}

/// Boards of more than 16 rows.
pub(super) fn tall(rng: &mut dyn Rng) -> Shape {
    match below(rng, 10) {
        0 => (17 + below(rng, 16), 8 + below(rng, 25), 3 + below(rng, 4)),
        1 => (17 + below(rng, 9), 15 + below(rng, 11), 4),
        _ => (17 + below(rng, 9), 18 + below(rng, 8), 5),
    }
}

/// A board that mostly saves its most common colour.
pub(super) fn deal<const W: usize, const H: usize>(
    rng: &mut dyn Rng,
    (rows, columns, colors): Shape,
) -> Position<W, H> {
    let mut board = Bitboard::EMPTY;
    for column in 0..columns {
        for height in 0..rows {
            board.put(
                Bitboard::<W, H>::cell(Place { column, height }),
                1 + below(rng, colors) as u8,
            );
        }
    }
    let (mut start, saved) = (Position::new(board), below(rng, 20));
    if start.counts.get(saved).is_some_and(|&count| count > 0) {
        start.saved = saved as u8;
    }
    start
}

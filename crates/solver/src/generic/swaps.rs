//! The swaps that the search on the model tries.

use std::cmp::Reverse;

use model::{Board, Piece, Position, Size};

pub(super) type Swap = (Position, Position);

/// Every two cells of one row or one column.
pub(super) fn all(size: Size) -> impl Iterator<Item = Swap> {
    size.positions().flat_map(move |from| {
        let below = (from.row + 1..size.rows()).map(move |row| Position::new(row, from.col));
        let right = (from.col + 1..size.cols()).map(move |col| Position::new(from.row, col));
        below.chain(right).map(move |to| (from, to))
    })
}

/// The swaps that change the board.
pub(super) fn changing(board: &Board) -> impl Iterator<Item = Swap> {
    all(board.size()).filter(|&(a, b)| board.get(a) != board.get(b))
}

/// The `count` swaps that gain the most links between pieces of one colour.
pub(super) fn best(board: &Board, count: usize) -> Vec<Swap> {
    let mut ranked: Vec<_> =
        changing(board).map(|swap| (Reverse(gain(board, swap)), swap)).collect();
    if ranked.len() > count {
        ranked.select_nth_unstable(count);
        ranked.truncate(count);
    }
    ranked.into_iter().map(|(_, swap)| swap).collect()
}

fn gain(board: &Board, (a, b): Swap) -> i32 {
    let before = links(board, a, board.get(a)) + links(board, b, board.get(b));
    let after = links(board, a, board.get(b)) + links(board, b, board.get(a));
    after - before
}

/// The neighbours of `at` that have the colour of `piece`.
fn links(board: &Board, at: Position, piece: Option<Piece>) -> i32 {
    if piece.is_none() {
        return 0;
    }
    at.neighbors().into_iter().filter(|&next| board.get(next) == piece).count() as i32
}

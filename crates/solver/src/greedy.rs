//! Finishes any game without search, in time close to linear in the board.

use std::cmp::Reverse;

use model::{Move, Piece, Position, SameGameState, Size};

use crate::task::Playout;

/// The pieces that [`gather`] brings together, which is the smallest block in a game with swaps.
const CORNER_CELLS: usize = 3;

/// A whole game: swaps spent on sorting, and then [`finish`].
pub(crate) fn play(mut line: Playout) -> Playout {
    for row in (0..line.game.size().rows()).rev() {
        if line.has_swaps() {
            sort_row(&mut line, row);
        }
    }
    finish(line)
}

/// Removes every block, the most common colour's last, and uses up the swaps that keep the game
/// open.
pub(crate) fn finish(mut line: Playout) -> Playout {
    let board = line.game.board();
    let saved = Piece::ALL.iter().copied().min_by_key(|&piece| Reverse(board.count(piece)));
    remove_blocks(&mut line, saved);
    while !line.game.is_game_over() {
        let played = line.moves.len();
        remove_blocks(&mut line, None);
        for &piece in Piece::ALL {
            gather(&mut line, piece);
        }
        // A variant with other rules might leave these two with nothing to do.
        if line.moves.len() == played {
            break;
        }
    }
    line
}

/// Removes blocks until none is left but those of the colour `except`.
fn remove_blocks(line: &mut Playout, except: Option<Piece>) {
    loop {
        let played = line.moves.len();
        sweep(line, except);
        if line.moves.len() == played {
            return;
        }
    }
}

/// One pass over the board. It goes from the top, so that few pieces fall, and from the right, so
/// that closing columns move only what it has passed.
fn sweep(line: &mut Playout, except: Option<Piece>) {
    let size = line.game.size();
    for row in 0..size.rows() {
        for col in (0..size.cols()).rev() {
            let at = Position::new(row, col);
            let Some(piece) = line.game.piece_at(at) else { continue };
            let is_alike = |row, col| line.game.piece_at(Position::new(row, col)) == Some(piece);
            if Some(piece) != except && (is_alike(row + 1, col) || is_alike(row, col + 1)) {
                line.play(Move::Match(at));
            }
        }
    }
}

/// A cell that holds another colour than it will once its row is sorted.
#[derive(Clone, Copy)]
struct Misplaced {
    at: Position,
    wanted: Piece,
}

/// Puts the pieces of a row in the order of their colours. Sorted rows join into bands.
fn sort_row(line: &mut Playout, row: usize) {
    let mut misplaced = misplaced_in_row(&*line.game, row);
    while let Some(Misplaced { at, wanted }) = misplaced.pop() {
        // An earlier swap may have put this cell right, or made its piece vanish.
        let Some(piece) = line.game.piece_at(at) else { continue };
        if piece == wanted {
            continue;
        }
        let mut sources = misplaced
            .iter()
            .filter(|cell| cell.wanted != wanted && line.game.piece_at(cell.at) == Some(wanted));
        // Best of all is a swap that puts two pieces right.
        let puts_both_right = sources.clone().find(|cell| cell.wanted == piece);
        let Some(source) = puts_both_right.or_else(|| sources.next()) else { continue };
        if !line.play(Move::Swap(source.at, at)) {
            return;
        }
    }
}

fn misplaced_in_row(game: &dyn SameGameState, row: usize) -> Vec<Misplaced> {
    let cells = (0..game.size().cols()).map(|col| Position::new(row, col));
    let filled: Vec<_> = cells.filter(|&at| game.piece_at(at).is_some()).collect();
    let mut sorted: Vec<_> = filled.iter().filter_map(|&at| game.piece_at(at)).collect();
    sorted.sort_unstable();
    let cells = filled.into_iter().zip(sorted).map(|(at, wanted)| Misplaced { at, wanted });
    cells.filter(|cell| game.piece_at(cell.at) != Some(cell.wanted)).collect()
}

/// Brings pieces of one colour to the bottom left corner, three at a time, and removes them.
fn gather(line: &mut Playout, piece: Piece) {
    if !line.has_swaps() {
        return;
    }
    let board = line.game.board();
    let corner = corner(board.size());
    let holds_piece = |line: &Playout, at| line.game.piece_at(at) == Some(piece);
    let mut pieces_left = board.count(piece);
    for from in board.size().positions() {
        if board.get(from) != Some(piece) || corner.contains(&from) {
            continue;
        }
        if pieces_left < corner.len() || !line.has_swaps() {
            return;
        }
        if let Some(&hole) = corner.iter().find(|&&at| !holds_piece(line, at))
            && holds_piece(line, from)
        {
            carry(line, piece, from, hole);
        }
        let is_full = corner.iter().all(|&at| holds_piece(line, at));
        if is_full && line.play(Move::Match(corner[0])) {
            pieces_left -= corner.len();
        }
    }
}

/// Joined cells that no fall can empty, in the order in which to fill them: along the bottom row,
/// and then up the first column if the board is too narrow.
fn corner(size: Size) -> Vec<Position> {
    let bottom = size.rows() - 1;
    let along = (0..size.cols()).map(|col| Position::new(bottom, col));
    let upwards = (0..bottom).rev().map(|row| Position::new(row, 0));
    along.chain(upwards).take(CORNER_CELLS).collect()
}

/// Moves a piece in one swap, or else in two: along its row, and then along the column.
fn carry(line: &mut Playout, piece: Piece, from: Position, to: Position) {
    if line.play(Move::Swap(from, to)) {
        return;
    }
    if !line.play(Move::Swap(from, Position::new(from.row, to.col))) {
        return;
    }
    // It may have fallen on the way.
    let mut column = (from.row..to.row).map(|row| Position::new(row, to.col));
    if let Some(halfway) = column.find(|&at| line.game.piece_at(at) == Some(piece)) {
        line.play(Move::Swap(halfway, to));
    }
}

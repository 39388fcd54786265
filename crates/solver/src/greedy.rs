//! Finishes any game without search, in time close to linear in the board.

use std::cmp::Reverse;

use model::{Move, Piece, Position, Size};

use crate::playout::Playout;

/// A whole game: swaps spent on sorting, and then [`finish`].
pub(crate) fn play(mut line: Playout) -> Playout {
    for row in (0..line.game.size().rows()).rev() {
        if line.has_swaps() {
            sort_row(&mut line, row);
        }
    }
    finish(line)
}

/// Removes every block, the most common colour's last, and uses up the swaps that keep the game open.
pub(crate) fn finish(mut line: Playout) -> Playout {
    let board = line.game.board();
    let saved = Piece::ALL.iter().copied().min_by_key(|&piece| Reverse(board.count(piece)));
    while sweep(&mut line, saved) {}
    while !line.game.is_game_over() {
        let played = line.moves.len();
        while sweep(&mut line, None) {}
        Piece::ALL.iter().for_each(|&piece| gather(&mut line, piece));
        // A variant with other rules might leave these two with nothing to do.
        if line.moves.len() == played {
            break;
        }
    }
    line
}

/// One pass over the board; tells whether it removed anything. It goes from the top, so that few
/// pieces fall, and from the right, so that closing columns move only what it has passed.
fn sweep(line: &mut Playout, except: Option<Piece>) -> bool {
    let (size, played) = (line.game.size(), line.moves.len());
    for row in 0..size.rows() {
        for col in (0..size.cols()).rev() {
            let (at, game) = (Position::new(row, col), &line.game);
            let piece = game.piece_at(at);
            let is_joined = || {
                [Position::new(row + 1, col), Position::new(row, col + 1)]
                    .into_iter()
                    .any(|next| game.piece_at(next) == piece)
            };
            if piece.is_some() && piece != except && is_joined() {
                line.play(Move::Match(at));
            }
        }
    }
    line.moves.len() > played
}

/// Puts the pieces of a row in the order of their colours. Sorted rows join into bands.
fn sort_row(line: &mut Playout, row: usize) {
    let cells = (0..line.game.size().cols()).map(|col| Position::new(row, col));
    let (cells, mut wanted): (Vec<_>, Vec<_>) =
        cells.filter_map(|at| Some((at, line.game.piece_at(at)?))).unzip();
    wanted.sort_unstable();
    let mut misplaced: Vec<_> = cells
        .into_iter()
        .zip(wanted)
        .filter(|&(at, wanted)| line.game.piece_at(at) != Some(wanted))
        .collect();
    while let Some((at, wanted)) = misplaced.pop() {
        let piece = line.game.piece_at(at);
        if piece.is_none() || piece == Some(wanted) {
            continue;
        }
        // Best of all is a swap that puts two pieces right.
        let mut sources = misplaced
            .iter()
            .filter(|&&(from, needs)| needs != wanted && line.game.piece_at(from) == Some(wanted));
        let source =
            sources.clone().find(|&&(_, needs)| Some(needs) == piece).or_else(|| sources.next());
        if source.is_some_and(|&(from, _)| !line.play(Move::Swap(from, at))) {
            return;
        }
    }
}

/// Brings pieces of one colour to the bottom left corner, three at a time, and removes them.
fn gather(line: &mut Playout, piece: Piece) {
    if !line.has_swaps() {
        return;
    }
    let (board, corner) = (line.game.board(), corner(line.game.size()));
    let mut left = board.count(piece);
    for from in
        board.size().positions().filter(|at| board.get(*at) == Some(piece) && !corner.contains(at))
    {
        if left < corner.len() || !line.has_swaps() {
            return;
        }
        let hole = corner.iter().find(|&&at| line.game.piece_at(at) != Some(piece));
        if let Some(&to) = hole.filter(|_| line.game.piece_at(from) == Some(piece)) {
            carry(line, piece, from, to);
        }
        if corner.iter().all(|&at| line.game.piece_at(at) == Some(piece))
            && line.play(Move::Match(corner[0]))
        {
            left -= corner.len();
        }
    }
}

/// Three joined cells that no fall can empty, in the order in which to fill them.
fn corner(size: Size) -> Vec<Position> {
    let cells = [(1, 0), (1, 1), (1, 2), (2, 0), (3, 0)]
        .map(|(up, col)| Position::new(size.rows().wrapping_sub(up), col));
    cells.into_iter().filter(|&at| size.contains(at)).take(3).collect()
}

fn carry(line: &mut Playout, piece: Piece, from: Position, to: Position) {
    if !line.play(Move::Swap(from, to))
        && line.play(Move::Swap(from, Position::new(from.row, to.col)))
    {
        // It may have fallen on the way.
        let mut column = (from.row..to.row).map(|row| Position::new(row, to.col));
        if let Some(halfway) = column.find(|&at| line.game.piece_at(at) == Some(piece)) {
            line.play(Move::Swap(halfway, to));
        }
    }
}

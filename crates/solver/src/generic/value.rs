//! Rough guesses at the points that a board still holds. They only rank positions, and no proof
//! rests on them.

use model::{Board, Piece, Position};

/// What the blocks are worth as they lie, at N - 2 for N pieces.
pub(super) fn of_blocks(board: &Board) -> i32 {
    // A lone piece would count as -1, and is worth 0.
    Shapes::of(board).iter().map(|color| color.pieces - 2 * color.blocks + color.lone).sum()
}

/// What the most common colour is worth as one block, at the square of N - 2, less an allowance for
/// the scattered pieces of any colour that keep it apart.
pub(super) fn of_saved_color(board: &Board) -> i32 {
    let colors = Shapes::of(board);
    let saved = colors.iter().map(|color| color.pieces).max().unwrap_or(0);
    let mut scatter = 0;
    for color in colors {
        scatter += color.blocks;
        if color.pieces < saved {
            scatter += 2 * color.lone;
        }
    }
    (saved - 2).pow(2) - scatter * saved / 6
}

/// How the pieces of one colour lie.
#[derive(Clone, Copy, Default)]
struct Shapes {
    pieces: i32,
    /// By Euler's formula: the pieces, less their links, plus their 2×2 squares. It takes a ring
    /// for no block at all.
    blocks: i32,
    lone: i32,
}

impl Shapes {
    fn of(board: &Board) -> [Self; Piece::ALL.len()] {
        let mut colors = [Self::default(); Piece::ALL.len()];
        for at in board.size().positions() {
            let Some(piece) = board.get(at) else { continue };
            let is_alike = |at| board.get(at) == Some(piece);
            let [above, below, left, right] = at.neighbors().map(is_alike);
            let links = i32::from(below) + i32::from(right);
            let is_square = below & right & is_alike(Position::new(at.row + 1, at.col + 1));
            let color = &mut colors[piece.index()];
            color.pieces += 1;
            color.blocks += 1 - links + i32::from(is_square);
            color.lone += i32::from(!(above | below | left | right));
        }
        colors
    }
}

//! A SameGame board for a person: in colour, with coordinates, and with the cells of a move marked.

use model::{Move, Piece, Position, SameGameState, Size};
use owo_colors::Style;

use crate::fitting::digits;
use crate::palette::Paint;
use crate::{ColorDepth, Look};

/// A dot lets the pieces stand out, and a board file may use it too.
const EMPTY: char = '.';
/// A cell and the space after it must hold a hint such as `[R]`.
const MIN_CELL_WIDTH: usize = 2;

/// The moves whose cells stand in brackets.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks {
    pub(crate) hint: Option<Move>,
    pub(crate) played: Option<Move>,
}

impl Marks {
    fn brackets(self, at: Position) -> Option<[char; 2]> {
        let has_cell = |action| match action {
            Some(Move::Match(cell)) => cell == at,
            Some(Move::Swap(from, to)) => from == at || to == at,
            _ => false,
        };
        match (has_cell(self.played), has_cell(self.hint)) {
            (true, true) => Some(['(', ']']),
            (true, false) => Some(['(', ')']),
            (false, true) => Some(['[', ']']),
            (false, false) => None,
        }
    }
}

/// The column numbers, and below them each row after its number.
pub(crate) fn render(game: &dyn SameGameState, marks: Marks, look: Look) -> String {
    let size = game.size();
    let margin = digits(size.rows());
    let width = cell_width(size);
    // A board can be huge, so each kind of cell is formatted only once.
    let empty = format!("{EMPTY:>width$} ");
    let pieces = painted_pieces(look.color(), |letter| format!("{letter:>width$} "));

    let numbers: String = (1..=size.cols()).map(|col| format!(" {col:>width$}")).collect();
    let mut text = format!("{:margin$}{numbers}\n", "");
    for row in 0..size.rows() {
        text += &format!("{:>margin$} ", row + 1);
        for col in 0..size.cols() {
            let at = Position::new(row, col);
            match (marks.brackets(at), game.piece_at(at)) {
                (Some(brackets), piece) => text += &marked_cell(piece, brackets, width, look),
                (None, Some(piece)) => text += &pieces[piece.index()],
                (None, None) => text += &empty,
            }
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}

/// The columns of the widest line. A space follows the row number and each cell.
pub(crate) fn width(size: Size) -> usize {
    digits(size.rows()) + 1 + size.cols() * (cell_width(size) + 1)
}

/// A plain board with each piece in its colour, for a pipe that has asked for colour.
pub(crate) fn color_letters(plain_board: String, depth: ColorDepth) -> String {
    if depth == ColorDepth::None {
        return plain_board;
    }
    let pieces = painted_pieces(depth, String::from);
    let mut text = String::new();
    for character in plain_board.chars() {
        match Piece::from_letter(character) {
            Some(piece) => text += &pieces[piece.index()],
            None => text.push(character),
        }
    }
    text
}

fn cell_width(size: Size) -> usize {
    digits(size.cols()).max(MIN_CELL_WIDTH)
}

/// For each piece by its index, the `cell` of its letter in its colour.
fn painted_pieces(depth: ColorDepth, cell: impl Fn(char) -> String) -> Vec<String> {
    let paint = |&piece: &Piece| Paint::of_piece(piece).apply(&cell(piece.letter()), depth);
    Piece::ALL.iter().map(paint).collect()
}

/// A cell in brackets. The closing one takes the place of the space after the cell.
fn marked_cell(piece: Option<Piece>, [open, close]: [char; 2], width: usize, look: Look) -> String {
    let letter = piece.map_or(EMPTY, Piece::letter);
    let cell = look.styled(&format!("{open}{letter}{close}"), Style::new().bold().reversed());
    " ".repeat(width - MIN_CELL_WIDTH) + &cell
}

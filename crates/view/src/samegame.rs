//! A SameGame board as text.

use model::{Move, Piece, Position, SameGameState, Size};

use crate::Look;
use crate::fitting::digits;
use crate::palette::Paint;

/// An empty cell on a terminal. A dot lets the pieces stand out, and a board file may use it too.
const EMPTY: char = '.';
/// On a terminal, a cell and the space after it must hold a hint such as `[R]`.
const MIN_CELL_WIDTH: usize = 2;

/// Renders any SameGame model as text. Every line of the result ends in a line break.
///
/// ```
/// use model::ClassicSameGame;
/// use view::{Look, SameGameTextView};
///
/// let game = ClassicSameGame::new("R X\nR G".parse()?, 0)?;
/// let view = SameGameTextView::new(Look::default().with_terminal(true));
/// assert_eq!(view.board(&game), "   1  2\n1  R  .\n2  R  G\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct SameGameTextView {
    look: Look,
    hint: Option<Move>,
    played: Option<Move>,
}

impl SameGameTextView {
    /// A view for output that can show `look`.
    pub fn new(look: Look) -> Self {
        Self { look, hint: None, played: None }
    }

    /// On a terminal, puts the cells of `hint` in brackets.
    #[must_use]
    pub fn with_hint(self, hint: Option<Move>) -> Self {
        if self.look.is_terminal() { Self { hint, ..self } } else { self }
    }

    /// On a terminal, puts the cells of `played` in parentheses. One that the hint has too is `(R]`.
    #[must_use]
    pub fn with_played(self, played: Option<Move>) -> Self {
        if self.look.is_terminal() { Self { played, ..self } } else { self }
    }

    /// The columns that the widest line of a board of this size can take.
    pub fn width(&self, size: Size) -> usize {
        if self.look.is_terminal() {
            // A space follows the row number and each cell.
            row_number_width(size) + 1 + size.cols() * (cell_width(size) + 1)
        } else {
            // Letters, with a space between them.
            size.cols() * 2 - 1
        }
    }

    /// A sentence for a board that is wider than the window, if it is.
    pub fn too_wide(&self, size: Size) -> Option<&'static str> {
        (self.width(size) > self.look.window()?.cols).then_some(crate::messages::samegame::TOO_WIDE)
    }

    /// The board, then the swaps left if the variant has swaps, then the score.
    pub fn state(&self, game: &dyn SameGameState) -> String {
        let mut text = self.board(game);
        if let Some(swaps) = game.swaps_left() {
            text += &format!("Remaining swaps: {swaps}\n");
        }
        text + &format!("Score: {}\n", game.score())
    }

    /// The board, one row a line.
    pub fn board(&self, game: &dyn SameGameState) -> String {
        let size = game.size();
        let margin = row_number_width(size);
        let width = cell_width(size);
        // A board can be huge, so each kind of cell is formatted only once.
        let empty = self.cell(None, width);
        let pieces: Vec<_> =
            Piece::ALL.iter().map(|&piece| self.cell(Some(piece), width)).collect();
        let mut text = String::new();
        if self.look.is_terminal() {
            let numbers: String = (1..=size.cols()).map(|col| format!(" {col:>width$}")).collect();
            text = format!("{:margin$}{numbers}\n", "");
        }
        for row in 0..size.rows() {
            if self.look.is_terminal() {
                text += &format!("{:>margin$} ", row + 1);
            }
            for col in 0..size.cols() {
                let at = Position::new(row, col);
                let piece = game.piece_at(at);
                if let Some(brackets) = self.brackets(at) {
                    text += &self.marked_cell(piece, brackets, width);
                } else if let Some(piece) = piece {
                    text += &pieces[piece.index()];
                } else {
                    text += &empty;
                }
            }
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        text
    }

    fn brackets(&self, at: Position) -> Option<[char; 2]> {
        let names = |action| match action {
            Some(Move::Match(cell)) => cell == at,
            Some(Move::Swap(from, to)) => from == at || to == at,
            _ => false,
        };
        match (names(self.played), names(self.hint)) {
            (true, true) => Some(['(', ']']),
            (true, false) => Some(['(', ')']),
            (false, true) => Some(['[', ']']),
            (false, false) => None,
        }
    }

    /// A cell in brackets. The closing one takes the place of the space after the cell.
    fn marked_cell(&self, piece: Option<Piece>, [open, close]: [char; 2], width: usize) -> String {
        let text = format!("{open}{}{close}", piece.map_or(EMPTY, Piece::letter));
        let style = owo_colors::Style::new().bold().reversed();
        " ".repeat(width - MIN_CELL_WIDTH) + &self.look.styled(&text, style)
    }

    /// One cell and the space after it.
    fn cell(&self, piece: Option<Piece>, width: usize) -> String {
        let paint = |piece, text: String| Paint::of_piece(piece).apply(&text, self.look.color());
        if self.look.is_terminal() {
            match piece {
                Some(piece) => paint(piece, format!("{:>width$} ", piece.letter())),
                None => format!("{EMPTY:>width$} "),
            }
        } else {
            match piece {
                Some(piece) => paint(piece, piece.letter().into()) + " ",
                None => format!("{} ", Piece::EMPTY_LETTER),
            }
        }
    }
}

/// The columns of a row number, on a terminal.
fn row_number_width(size: Size) -> usize {
    digits(size.rows())
}

/// The columns of a cell, on a terminal.
fn cell_width(size: Size) -> usize {
    digits(size.cols()).max(MIN_CELL_WIDTH)
}

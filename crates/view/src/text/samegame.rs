use model::{Move, Piece, Position, SameGameState, Size};

use crate::Look;
use crate::messages::words::digits;
use crate::palette::Paint;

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
}

impl SameGameTextView {
    /// A view for output that can show `look`.
    pub fn new(look: Look) -> Self {
        Self { look, hint: None }
    }

    /// On a terminal, puts the cells of `hint` in brackets.
    #[must_use]
    pub fn with_hint(self, hint: Option<Move>) -> Self {
        Self { hint: hint.filter(|_| self.look.terminal), ..self }
    }

    /// The columns that the widest line of a board of this size can take.
    pub fn width(&self, size: Size) -> usize {
        let (margin, width) = widths(size);
        if self.look.terminal {
            margin + 1 + size.cols() * (width + 1)
        } else {
            size.cols() * 2 - 1
        }
    }

    /// The board, then the swaps left if the variant has swaps, then the score.
    pub fn state(&self, game: &dyn SameGameState) -> String {
        let swaps = game
            .swaps_left()
            .map(|swaps| format!("Remaining swaps: {swaps}\n"))
            .unwrap_or_default();
        self.board(game) + &swaps + &format!("Score: {}\n", game.score())
    }

    /// The board, one row a line.
    pub fn board(&self, game: &dyn SameGameState) -> String {
        let size = game.size();
        let (margin, width) = widths(size);
        let empty = self.cell(None, width);
        let pieces: Vec<_> =
            Piece::ALL.iter().map(|&piece| self.cell(Some(piece), width)).collect();
        let mut text = String::new();
        if self.look.terminal {
            let numbers: String = (1..=size.cols()).map(|col| format!(" {col:>width$}")).collect();
            text = format!("{:margin$}{numbers}\n", "");
        }
        for row in 0..size.rows() {
            if self.look.terminal {
                text += &format!("{:>margin$} ", row + 1);
            }
            for col in 0..size.cols() {
                let at = Position::new(row, col);
                let piece = game.piece_at(at);
                if self.is_hinted(at) {
                    text += &self.hinted_cell(piece, width);
                } else {
                    text += piece.map_or(&empty, |piece| &pieces[piece.index()]);
                }
            }
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        text
    }

    fn is_hinted(&self, at: Position) -> bool {
        match self.hint {
            Some(Move::Match(cell)) => cell == at,
            Some(Move::Swap(from, to)) => from == at || to == at,
            _ => false,
        }
    }

    fn hinted_cell(&self, piece: Option<Piece>, width: usize) -> String {
        let text = format!("[{}]", piece.map_or('.', Piece::letter));
        let style = owo_colors::Style::new().bold().reversed();
        " ".repeat(width - 2) + &self.look.styled(&text, style)
    }

    /// One cell and the space after it.
    fn cell(&self, piece: Option<Piece>, width: usize) -> String {
        let paint = |piece, text: String| Paint::of_piece(piece).apply(&text, self.look.color);
        match (piece, self.look.terminal) {
            (Some(piece), true) => paint(piece, format!("{:>width$} ", piece.letter())),
            (Some(piece), false) => paint(piece, piece.letter().into()) + " ",
            // A dot lets the pieces stand out, and a board file may use it too.
            (None, true) => format!("{:>width$} ", '.'),
            (None, false) => format!("{} ", Piece::EMPTY_LETTER),
        }
    }
}

/// The columns of a row number and of a cell, on a terminal.
fn widths(size: Size) -> (usize, usize) {
    (digits(size.rows()), digits(size.cols()).max(2))
}

use model::{Piece, Position, SameGameState};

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
}

impl SameGameTextView {
    /// A view for output that can show `look`.
    pub fn new(look: Look) -> Self {
        Self { look }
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
        let (margin, width) = (digits(size.rows()), digits(size.cols()).max(2));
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
                text += game
                    .piece_at(Position::new(row, col))
                    .map_or(&empty, |piece| &pieces[piece.index()]);
            }
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        text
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

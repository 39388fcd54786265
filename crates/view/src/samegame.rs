//! A SameGame board as text.

use model::{Move, Piece, SameGameState, Size};

use crate::Look;
use crate::messages::samegame::TOO_WIDE;
use crate::terminal_board::{self, Marks};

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
    marks: Marks,
}

impl SameGameTextView {
    /// A view for output that can show `look`.
    pub fn new(look: Look) -> Self {
        Self { look, marks: Marks::default() }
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
        if self.look.is_terminal() {
            terminal_board::render(game, self.marks, self.look)
        } else {
            terminal_board::color_letters(plain_board(game), self.look.color())
        }
    }

    /// On a terminal, puts the cells of `hint` in brackets.
    #[must_use]
    pub fn with_hint(mut self, hint: Option<Move>) -> Self {
        self.marks.hint = hint;
        self
    }

    /// On a terminal, puts the cells of `played` in parentheses. One that the hint has too is `(R]`.
    #[must_use]
    pub fn with_played(mut self, played: Option<Move>) -> Self {
        self.marks.played = played;
        self
    }

    /// The columns that the widest line of a board of this size can take.
    pub fn width(&self, size: Size) -> usize {
        if self.look.is_terminal() { terminal_board::width(size) } else { 2 * size.cols() - 1 }
    }

    /// A sentence for a board that is wider than the window, if it is.
    pub fn too_wide(&self, size: Size) -> Option<&'static str> {
        let window = self.look.window()?;
        (self.width(size) > window.cols).then_some(TOO_WIDE)
    }
}

/// A letter for each cell, with a space between two letters and `X` for an empty cell.
fn plain_board(game: &dyn SameGameState) -> String {
    let size = game.size();
    let mut text = String::new();
    for at in size.positions() {
        let ends_row = at.col + 1 == size.cols();
        text.push(game.piece_at(at).map_or(Piece::EMPTY_LETTER, Piece::letter));
        text.push(if ends_row { '\n' } else { ' ' });
    }
    text
}

//! A memory board as text, with a few columns for each card.

use model::memory::{MemoryBoard, Table};
use model::{Position, Size};

use crate::card::Card;
use crate::fitting::{TextWidth, digits};
use crate::messages::memory::hide_board;
use crate::{Look, Window, card, cards};

/// Renders a memory game as text. Every line of the result ends in a line break.
///
/// ```
/// use model::memory::{FirstCard, MemoryBoard, MemoryGame};
/// use view::MemoryTextView;
///
/// let board = MemoryBoard::new(model::Size::new(1, 2)?)?;
/// assert_eq!(MemoryTextView::default().revealed(&board), "  1 2\n =====\n| 1 1 |\n =====\n");
/// let table = MemoryGame::new(board, FirstCard::Hidden).table();
/// assert_eq!(MemoryTextView::default().board(&table), "  1 2\n =====\n| * * |\n =====\n");
/// # Ok::<(), model::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryTextView {
    look: Look,
}

impl MemoryTextView {
    /// A view for output that can show `look`.
    pub fn new(look: Look) -> Self {
        Self { look }
    }

    /// The cards as the player sees them.
    pub fn board(&self, table: &Table) -> String {
        let size = table.size();
        let width = cell_width(size, card::widest(table, self.look));
        self.frame(size, width, |at| self.card(table, at, width))
    }

    /// The cards below `heading`, in place of the last board. A window gets them as large as it allows.
    pub fn next_board(&self, table: &Table, heading: Option<&str>) -> String {
        let heading = heading.map(|line| format!("{line}\n")).unwrap_or_default();
        let board = match self.look.window() {
            Some(window) => {
                let rows = window.rows.saturating_sub(heading.lines().count());
                cards(table, self.look, Window { rows, ..window })
            }
            None => self.board(table),
        };
        [hide_board(self.look), &heading, &board].concat()
    }

    /// Every value showing, for tests. No dialogue calls it.
    pub fn revealed(&self, board: &MemoryBoard) -> String {
        let size = board.size();
        let value = |at| board.card(at).map_or(0, |card| card.value());
        let highest = size.positions().map(value).max().unwrap_or_default();
        let width = cell_width(size, digits(highest.into()));
        self.frame(size, width, |at| format!("{:>width$}", value(at)))
    }

    /// One card, at the right of `width` columns.
    fn card(&self, table: &Table, at: Position, width: usize) -> String {
        let card = Card { table, at, look: self.look };
        let Some(label) = card.label() else {
            return format!("{:>width$}", '*');
        };
        let text = " ".repeat(width - label.width()) + label;
        card.label_paint().apply(&text, self.look.color())
    }

    /// The cells in their box. Only a terminal gets row numbers.
    fn frame(&self, size: Size, width: usize, cell: impl Fn(Position) -> String) -> String {
        let board = plain_board(size, width, cell);
        if self.look.is_terminal() { with_row_numbers(&board, size) } else { board }
    }
}

/// The cells, each `width` columns wide, in a box below the column numbers.
fn plain_board(size: Size, width: usize, cell: impl Fn(Position) -> String) -> String {
    let numbers: String = (1..=size.cols()).map(|col| format!(" {col:>width$}")).collect();
    let rule = format!(" {}\n", "=".repeat(numbers.len() + 1));
    let mut text = format!(" {numbers}\n{rule}");
    for row in 0..size.rows() {
        let cells: Vec<_> = (0..size.cols()).map(|col| cell(Position::new(row, col))).collect();
        text += &format!("| {} |\n", cells.join(" "));
    }
    text + &rule
}

/// Indents a plain board, and puts its number before each row of cards.
fn with_row_numbers(plain_board: &str, size: Size) -> String {
    let margin = digits(size.rows());
    let mut row = 0;
    let mut text = String::new();
    for line in plain_board.lines() {
        if line.starts_with('|') {
            row += 1;
            text += &format!("{row:>margin$} {line}\n");
        } else {
            text += &format!("{:margin$} {line}\n", "");
        }
    }
    text
}

/// A cell must hold the widest label, and the number of its column.
fn cell_width(size: Size, widest_label: usize) -> usize {
    widest_label.max(digits(size.cols()))
}

use model::memory::{MemoryBoard, Table};
use model::{Position, Size};
use unicode_width::UnicodeWidthStr;

use crate::messages::words::digits;
use crate::{Look, labels};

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
        self.frame(table.size(), labels::widest(table, self.look), |at, width| match labels::label(
            table, at, self.look,
        ) {
            Some(label) => {
                let text = " ".repeat(width - label.width()) + label;
                labels::paint(table, at).apply(&text, self.look.color)
            }
            None => format!("{:>width$}", '*'),
        })
    }

    /// Every value showing, for tests. No game hands out its board, so play cannot reach this.
    pub fn revealed(&self, board: &MemoryBoard) -> String {
        let value = |at| board.card(at).map_or(0, |card| card.value());
        let highest = board.size().positions().map(value).max().unwrap_or_default();
        self.frame(board.size(), digits(highest.into()), |at, width| {
            format!("{:>width$}", value(at))
        })
    }

    fn frame(&self, size: Size, widest: usize, cell: impl Fn(Position, usize) -> String) -> String {
        let width = widest.max(digits(size.cols()));
        let margin = if self.look.terminal { digits(size.rows()) + 1 } else { 0 };
        let numbers: String = (1..=size.cols()).map(|col| format!(" {col:>width$}")).collect();
        let rule = format!("{:margin$} {}\n", "", "=".repeat(numbers.len() + 1));
        let mut text = format!("{:margin$} {numbers}\n{rule}", "");
        for row in 0..size.rows() {
            let label = if self.look.terminal { format!("{} ", row + 1) } else { String::new() };
            let cells: Vec<_> =
                (0..size.cols()).map(|col| cell(Position::new(row, col), width)).collect();
            text += &format!("{label:>margin$}| {} |\n", cells.join(" "));
        }
        text + &rule
    }
}
